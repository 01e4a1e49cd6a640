import type { Actor } from '@acca/supervisor/daemon';

export const teamActors: Actor[] = [];
