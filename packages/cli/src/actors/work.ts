import type { Actor } from '@acca/supervisor/daemon';
import { work } from '@acca/work/actor';

export const workActors: Actor[] = [work];
