import type { Actor } from '@acca/supervisor/daemon';

export const channelActors: Actor[] = [];
