import type { Session } from '@acca/protocol/session';
import type { Database } from '@acca/store/database';
import type { Unsubscribable } from 'rxjs';
import type { Bus } from './bus';
import type { Commands } from './commands/registry';
import type { Hosts } from './hosts/hosts';

/** What every actor and command handler works with. */
export interface Daemon {
  db: Database;
  bus: Bus;
  commands: Commands;
  hosts: Hosts;
  briefers: Briefer[];
}

/** Has something to tell a session's agent, when a conversation starts or a prompt is given. Usually nothing. */
export type Briefer = (session: Session, moment: 'start' | 'prompt') => string | null | Promise<string | null>;

/** A part of the daemon. It subscribes to the bus or registers commands, and returns the way to stop it. */
// biome-ignore lint/suspicious/noConfusingVoidType: an actor that only registers commands returns nothing
export type Actor = (daemon: Daemon) => Unsubscribable | void | Promise<Unsubscribable | void>;
