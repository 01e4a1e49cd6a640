import { basename } from 'node:path';
import { cancelCommand, resumeNowCommand } from '@acca/protocol/commands/sessions';
import type { LoggedEvent } from '@acca/protocol/events';
import type { Notice, NoticeAction, NoticeKind } from '@acca/protocol/notices';
import { explainReason } from '@acca/protocol/reasons';
import { accountOf, handleOf, labelOf, type Session, type SessionState } from '@acca/protocol/session';
import { HOUR, MINUTE } from '@acca/protocol/time';
import { describeWait, publicSession } from '@acca/protocol/views';

const NEEDS_A_PERSON: Partial<Record<SessionState, NoticeKind>> = {
  'stopped.asking': 'ask',
  'stopped.held': 'blocked',
  'stopped.blocked': 'blocked',
  failed: 'failed',
};

const RESUME = { label: 'Resume now', command: resumeNowCommand.name };
const CANCEL = { label: 'Cancel', command: cancelCommand.name };

/** The buttons that the session's chart has a use for in each state. */
const BUTTONS: Partial<Record<SessionState, Omit<NoticeAction, 'input'>[]>> = {
  'stopped.waiting': [RESUME, CANCEL],
  'stopped.asking': [RESUME, CANCEL],
  'stopped.blocked': [RESUME, CANCEL],
  'stopped.held': [CANCEL],
  failed: [RESUME],
};

/** What to tell of a session's event, given the session as the event left it. */
export function sessionNotice(logged: LoggedEvent, session: Session): Notice | null {
  const news = newsOf(logged, session);
  if (!news) return null;
  const stop = session.context.stop?.id;
  const buttons = (stop && session.state === logged.stateAfter && BUTTONS[session.state]) || [];
  return {
    at: logged.at,
    group: accountOf(session),
    subject: labelOf(session),
    folder: basename(session.cwd),
    actions: buttons.map((button) => ({ ...button, input: { session: session.id, stop } })),
    only: null,
    ...news,
  };
}

function newsOf(logged: LoggedEvent, session: Session): (Pick<Notice, 'kind' | 'text'> & Partial<Notice>) | null {
  const { event, at, stateBefore, stateAfter } = logged;
  const { context } = session;
  const next = (): string => publicSession(session, at).next;
  const isCurrent = session.state === stateAfter;
  const wait = (resetAt: number, source: Parameters<typeof describeWait>[1]): string =>
    isCurrent ? next() : describeWait(resetAt, source, at);

  if (event.type === 'remote.send' && (event.step === 'delivered' || event.step === 'dropped')) {
    const text = event.step === 'delivered' ? 'Delivered: its turn has begun.' : `Not delivered. ${next()}`;
    return { kind: 'receipt', text, only: event.replyTo, actions: [] };
  }
  if (event.type === 'reset.estimated' && stateAfter === 'stopped.waiting') {
    // The first steps of a backoff are seconds or minutes apart, and each is no news.
    const isQuickRetry = context.refusals > 0 && event.resetSource === 'backoff' && event.resetAt - at < HOUR / 2;
    if (isQuickRetry) return null;
    // A try that the owner asked for before the reset counts as no refusal, but it does make a later stop.
    const isRepeat = context.refusals > 0 || (context.stop?.at ?? 0) > (context.stoppedSince ?? at);
    const lead = isRepeat ? 'Still limited.' : `Stopped by the ${session.tool} usage limit.`;
    return { kind: 'limit', text: `${lead} ${wait(event.resetAt, event.resetSource)}` };
  }
  if (event.type === 'probe.finished' && stateAfter === 'stopped.waiting' && event.limitedUntil !== null) {
    if (event.limitedUntil - at < MINUTE) return null;
    return { kind: 'limit', text: `Still limited. ${wait(event.limitedUntil, event.resetSource)}` };
  }
  if (stateAfter !== stateBefore && stateAfter === 'active.resumed') {
    const by = stateBefore === 'stopped.confirming' ? 'acca continued it' : 'It was continued without acca';
    return { kind: 'resumed', text: `${by}, and it is working again.` };
  }
  const kind = stateAfter && stateAfter !== stateBefore && isCurrent && NEEDS_A_PERSON[stateAfter];
  if (kind) return { kind, text: next() };

  const touchesDialog = event.type === 'activity.changed' || event.type === 'terminal.changed';
  const isUnseen = context.activity === 'permission' && context.terminal !== 'attached';
  if (touchesDialog && isUnseen && context.procState === 'alive' && session.state !== 'stopped.held') {
    return { kind: 'permission', text: explainReason('permission', handleOf(session)), actions: [] };
  }
  return null;
}
