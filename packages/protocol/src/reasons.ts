import type { Reason } from './session';

// Fixed sentences with no paths in them, so that they can go to any channel. ID stands for the session.
const SENTENCES: Record<Reason, string> = {
  starting: 'The agent is starting.',
  busy: 'A turn is in progress.',
  typing: 'Someone is typing in the session.',
  draft: 'A draft is in the way and cannot be set aside. Send or clear it: acca attach ID',
  permission: 'The agent is asking for a permission. Answer it: acca attach ID',
  dialog: 'A dialog needs your answer. Clear it and acca goes on: acca attach ID',
  unrecognised: 'The screen is not a prompt that acca knows. Clear it and acca goes on: acca attach ID',
  suspended: 'The agent is suspended or not in the foreground. Bring it back with fg, or: acca attach ID',
  no_turn: 'The last attempt did not start a turn.',
  agent_exited: 'The agent ended during the last attempt.',
  folder_gone: "The session's folder is gone. Put it back, then: acca resume-now ID",
  binary_gone: "The agent's program is gone. Install it again, then: acca resume-now ID",
  credentials_needed:
    'The agent logged in through a variable, which acca does not store. With that variable set, run: acca attach ID',
  flags_needed:
    'The agent had flags that can hold secrets, which acca does not store. Open its conversation with acca run in the same folder, and the wait moves there.',
  no_conversation: 'The agent has no record of this conversation to continue. Start it again, then: acca stop ID',
  account_changed: 'Another account has logged in since the stop. To continue on it: acca resume-now ID',
  transient: 'The turn was lost to an overload or a dropped connection.',
  login: "The agent's login is missing or has expired. Log in again, then: acca resume-now ID",
  billing: 'Credit or a spend cap ran out, with no reset to wait for. Raise it, then: acca resume-now ID',
  context: 'The conversation is too long to go on. Compact or clear it: acca attach ID',
  unknown: 'The agent stopped, and the cause is unknown. Look with acca peek ID, or retry with: acca resume-now ID',
  ask: 'The wait is over and --ask is set. To continue: acca resume-now ID',
  attempts_exhausted: 'Five attempts in a row could not start a turn. Look at the agent: acca attach ID',
  limit_outlasted: 'The limit outlasted eight days of retries. Check the plan, then: acca resume-now ID',
  cancelled: 'The wait was cancelled.',
  quit: 'The agent was quit during the wait.',
  moved: 'Its conversation was opened in another session, which took the wait over.',
  stopped: 'Stopped on request.',
  reaped: 'Stopped after its terminal closed and it sat idle. To go back: acca attach ID',
};

export function explainReason(reason: Reason, sessionLabel: string): string {
  return SENTENCES[reason].replaceAll(/\bID\b/g, () => sessionLabel);
}
