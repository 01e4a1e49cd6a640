import { initialContext } from '@acca/machines/session/context';
import type { AccaEvent } from '@acca/protocol/events';
import type { Session, SessionContext, SessionState, Stop } from '@acca/protocol/session';
import { HOUR, SECOND } from '@acca/protocol/time';
import { expect, it } from 'vitest';
import { sessionNotice } from './sessions';

function noticeFor(event: AccaEvent, stateBefore: SessionState, state: SessionState, change: Partial<SessionContext>) {
  const context = { ...initialContext({ ask: false, headless: false, at: 0 }), procState: 'alive', ...change };
  const session = { id: 'x', name: 'my api', tool: 't', cwd: '/a/b', createdAt: 0, updatedAt: 0, state, context };
  const logged = { seq: 1, at: 0, sessionId: 'x', actor: '', event, stateBefore, stateAfter: state };
  return sessionNotice(logged, session as Session);
}

it.each([
  ['attached', undefined],
  ['detached', 'permission'],
  ['closed', 'permission'],
] as const)('tells of a permission dialog by whether anyone is there: %s', (terminal, kind) => {
  const events = [
    { type: 'activity.changed', activity: 'permission' },
    { type: 'terminal.changed', terminal },
  ] as const;
  const notices = events.map((event) =>
    noticeFor(event, 'active.running', 'active.running', { activity: 'permission', terminal }),
  );
  expect(notices.map((notice) => notice?.kind)).toEqual([kind, kind]);
});

it('suggests a command that a shell takes as it is, whatever the name', () => {
  const event = { type: 'activity.changed', activity: 'permission' } as const;
  const notice = noticeFor(event, 'active.running', 'active.running', { activity: 'permission', terminal: 'detached' });
  expect(notice).toMatchObject({ subject: 'my api', text: expect.stringMatching(/acca attach x\b/) });
});

it('tells of a failure once, with a button for that stop', () => {
  const context = { reason: 'attempts_exhausted', stop: { id: 'stop-1' } as Stop } as const;
  expect(noticeFor({ type: 'host.gone' }, 'stopped.confirming', 'failed', context)).toMatchObject({
    kind: 'failed',
    text: expect.stringMatching(/^Five attempts/),
    actions: [{ command: 'resume-now', input: { session: 'x', stop: 'stop-1' } }],
  });
  expect(noticeFor({ type: 'host.gone' }, 'failed', 'failed', context)).toBeNull();
});

it.each([
  [0, 15 * SECOND, /^Stopped by the t usage limit. Tries again at about/],
  [1, 60 * SECOND, /^none$/],
  [4, HOUR, /^Still limited. Tries again at about/],
])('after %i refusals, tells of a backoff of %i ms only if it is news', (refusals, resetAt, text) => {
  const event = { type: 'reset.estimated', resetAt, dueAt: resetAt, resetSource: 'backoff' } as const;
  const notice = noticeFor(event, 'stopped.limitHit', 'stopped.waiting', { refusals, resetAt, resetSource: 'backoff' });
  expect(notice?.text ?? 'none').toMatch(text);
});
