import type { Actor } from '@acca/supervisor/daemon';
import { team } from '@acca/work/team/actor';

export const teamActors: Actor[] = [team];
