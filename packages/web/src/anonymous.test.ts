import type { AccaEvent } from '@acca/protocol/events';
import { expect, it } from 'vitest';
import { anonymousEvent } from './anonymous';

it.each<[string, AccaEvent, string]>([
  ['user@laptop', { type: 'resume.requested' }, 'Resume requested by another machine'],
  ['telegram:700800', { type: 'remote.command', command: 'status' }, 'Command status from telegram'],
  ['telegram', { type: 'remote.paired', chatId: 700800, senderId: 700800 }, 'Paired with a Telegram user'],
  ['telegram', { type: 'remote.denied', chatId: -700800, senderId: 700800, last: false }, 'Ignored a Telegram user'],
  ['notifier', { type: 'channel.recovered', channel: 'telegram -700800' }, 'Channel telegram chat works again'],
])('names no person in an event from %s', (actor, event, text) => {
  const logged = { seq: 1, at: 0, sessionId: null, actor, event, stateBefore: null, stateAfter: null };
  expect(anonymousEvent(logged).text).toBe(text);
});
