import { saveUsage } from '@acca/store/usage';
import type { Actor } from '../daemon';

/** Keeps what sessions report of their account's usage, and the resets that their stops name. */
const recorder: Actor = ({ bus, db }) =>
  bus.on('usage.observed', 'stop.confirmed').subscribe(({ event, session, at }) => {
    if (!session) return;
    if (event.type === 'usage.observed') saveUsage(db, session, event.windows, at);
  });

export const usageActors: Actor[] = [recorder];
