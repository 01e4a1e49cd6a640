import type { Actor } from '../daemon';
import { poller } from './poller';
import { recorder } from './recorder';

export const usageActors: Actor[] = [recorder, poller];
