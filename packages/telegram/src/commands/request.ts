import type { RemoteEvent } from '@acca/protocol/events/remote';
import type { Caller } from '@acca/protocol/wire';
import type { Daemon } from '@acca/supervisor/daemon';
import type { ConfirmGate } from '../gate';
import type { Origin } from '../origin';
import type { Reply } from '../reply';

/** A command or a press from an allowed sender. */
export interface Request extends Origin {
  daemon: Daemon;
  gate: ConfirmGate;
  caller: Caller;
  /** Commits what `change` does at once together with the mark that this update is dealt with. */
  once<Result>(change: () => Result): Result;
  /** Records that the request was turned down. */
  refuse(command: string, why: Extract<RemoteEvent, { type: 'remote.refused' }>['why']): void;
}

export type Answer = string | Reply[];

export interface BotCommand {
  /** What follows the name, for the help. */
  syntax: string;
  description: string;
  run(request: Request, rest: string): Answer | Promise<Answer>;
}
