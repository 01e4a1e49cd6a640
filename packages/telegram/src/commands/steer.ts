import type { InputOf } from '@acca/protocol/command';
import { cancelCommand, resumeNowCommand } from '@acca/protocol/commands/sessions';
import { approveCommand } from '@acca/protocol/commands/work';
import { labelOf } from '@acca/protocol/session';
import type { PublicSession } from '@acca/protocol/views';
import { attemptsIn } from '@acca/store/attempts';
import { inert } from '../reply';
import type { Request } from './request';

/** What to say of a command's result, whether it was typed or came from a button. */
const SENTENCES: Record<string, (result: never, input: never) => string> = {
  [resumeNowCommand.name]: (session: PublicSession) => `${labelOf(session)}: ${session.next}`,
  [cancelCommand.name]: (session: PublicSession) =>
    `Cancelled. ${labelOf(session)} is ${session.status}, and nothing will be sent to it.`,
  [approveCommand.name]: (_, { deny }: InputOf<typeof approveCommand>) =>
    deny ? 'Denied. Nothing starts.' : 'Approved. The card starts when capacity and quota allow.',
};

/** Runs one of the daemon's commands, as the command line would. */
export async function carryOut({ daemon, caller, once }: Request, command: string, input: unknown): Promise<string> {
  const call = { caller, signal: new AbortController().signal };
  const result = await once(() => daemon.commands.execute(command, input, call));
  return inert(SENTENCES[command]?.(result as never, input as never) ?? 'Done.');
}

export function resumeNow(request: Request, session: string): Promise<string> {
  return carryOut(request, resumeNowCommand.name, { session: session || undefined });
}

export async function cancel(request: Request, session: string): Promise<string> {
  // A bare /cancel is one tap away in the menu, and other bots teach people to send it to back out.
  if (session === '') return 'Name the session whose resume to drop: /cancel ID. See them with /status';
  return carryOut(request, cancelCommand.name, { session });
}

export async function approve(request: Request, id: string): Promise<string> {
  if (id === '') return 'Name the request: /approve ID. See what waits with /status';
  // A chat is in no project, so a card's id is looked up among the requests of all.
  const [named, rival] = attemptsIn(request.daemon.db, 'requested').filter(({ cardId }) => cardId === id);
  if (rival) return inert(`Several projects have a card ${id} that waits. Use the button on its notice.`);
  return carryOut(request, approveCommand.name, { id: named?.id ?? id });
}
