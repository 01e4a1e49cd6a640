import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type ConfirmEvent, stepConfirmation } from '@acca/machines/confirm/machine';
import { makePrivateFolder, statePath } from '@acca/platform/paths';
import { sendCommand } from '@acca/protocol/commands/sessions';
import type { ConfirmationStep } from '@acca/protocol/events/remote';
import { MINUTE } from '@acca/protocol/time';
import {
  addConfirmation,
  type Confirmation,
  confirmationsIn,
  fateOf,
  findConfirmation,
  getConfirmation,
  updateConfirmation,
} from '@acca/store/confirmations';
import { lastSeq, readEvents } from '@acca/store/events';
import type { Daemon } from '@acca/supervisor/daemon';
import type { Subscription } from 'rxjs';
import { secretCode } from './codes';
import { callerOf, type Origin } from './origin';
import { chatChannelName } from './settings';

export const TOKEN_LIFE = 5 * MINUTE;

// In a file, like queued text: a row that is deleted lives on in the database's journal and backups.
function textPath(confirmationId: number | string = ''): string {
  return statePath('unconfirmed', String(confirmationId));
}

function textOf({ id }: Confirmation): string {
  return existsSync(textPath(id)) ? readFileSync(textPath(id), 'utf8') : '';
}

function hash(...parts: (string | number)[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}

/** Holds text from afar until its sender confirms it, and follows it until its turn begins. */
export class ConfirmGate {
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly daemon: Daemon) {}

  start(): Subscription {
    this.follow();
    this.tidy();
    const subscription = this.daemon.bus.on('message.delivered', 'message.dropped').subscribe(() => this.follow());
    subscription.add(this.daemon.bus.on('remote.send').subscribe(() => this.tidy()));
    subscription.add(() => clearTimeout(this.timer));
    return subscription;
  }

  /** Returns the token that confirms this text. An earlier token for the same text stops working. */
  request(origin: Origin, sessionId: string, text: string): string {
    const { bus, db } = this.daemon;
    const { senderId, chatId } = origin;
    const token = secretCode(8);
    bus.transaction(() => {
      for (const earlier of confirmationsIn(db, 'requested')) {
        const isSame = earlier.senderId === senderId && earlier.sessionId === sessionId && textOf(earlier) === text;
        if (isSame) this.step(earlier, { type: 'decline' });
      }
      const confirmation = addConfirmation(db, {
        key: hash(token, senderId, chatId),
        seal: hash(token, sessionId, text),
        senderId,
        chatId,
        sessionId,
        state: 'requested',
        expiresAt: Date.now() + TOKEN_LIFE,
      });
      makePrivateFolder(textPath());
      writeFileSync(textPath(confirmation.id), text, { mode: 0o600, flush: true });
      this.audit(confirmation, 'requested');
    });
    return token;
  }

  /** What this sender, in this chat, was given the token for. */
  find({ senderId, chatId }: Origin, token: string): Confirmation | null {
    return findConfirmation(this.daemon.db, hash(token, senderId, chatId));
  }

  decline(confirmation: Confirmation): ConfirmationStep | null {
    return this.step(confirmation, { type: 'decline' });
  }

  /** Uses the token up and queues the text in one commit. Null if it was used up before. */
  confirm(confirmation: Confirmation, token: string): ConfirmationStep | null {
    const { bus, db, commands } = this.daemon;
    const { id, sessionId } = confirmation;
    const text = textOf(confirmation);
    const isIntact = hash(token, sessionId, text) === confirmation.seal;
    return bus.transaction(() => {
      const state = this.step(confirmation, { type: 'confirm', at: Date.now(), isIntact });
      if (state !== 'confirmed') return state;
      const afterSeq = lastSeq(db);
      // The command queues at once and only then waits for the turn. The log tells of both, across restarts too.
      commands.call(sendCommand, { session: sessionId, text }, callerOf(confirmation)).catch(() => {});
      const [queued] = readEvents(db, { sessionId, afterSeq }, 1);
      if (queued?.event.type !== 'message.queued') {
        return this.step(confirmation, { type: 'message.dropped' });
      }
      updateConfirmation(db, id, { queuedSeq: queued.seq, messageId: queued.event.messageId });
      return state;
    });
  }

  private follow(): void {
    for (const confirmation of confirmationsIn(this.daemon.db, 'confirmed')) {
      const fate = fateOf(this.daemon.db, confirmation);
      if (fate) this.step(confirmation, { type: fate });
    }
  }

  /** Expires what is due, and erases every text that no token can confirm any more. */
  private tidy(): void {
    const at = Date.now();
    const requested = confirmationsIn(this.daemon.db, 'requested');
    const open = requested.filter((confirmation) => !this.step(confirmation, { type: 'time.passed', at }));
    for (const name of existsSync(textPath()) ? readdirSync(textPath()) : []) {
      if (!open.some(({ id }) => String(id) === name)) rmSync(textPath(name), { force: true });
    }
    clearTimeout(this.timer);
    const next = Math.min(...open.map(({ expiresAt }) => expiresAt));
    if (open.length > 0) this.timer = setTimeout(() => this.tidy(), Math.min(next - at, TOKEN_LIFE));
  }

  private step({ id }: Confirmation, event: ConfirmEvent): ConfirmationStep | null {
    const { bus, db } = this.daemon;
    return bus.transaction(() => {
      const confirmation = getConfirmation(db, id);
      const state = confirmation && stepConfirmation(confirmation, event);
      if (!confirmation || !state) return null;
      updateConfirmation(db, id, { state });
      this.audit(confirmation, state);
      return state;
    });
  }

  private audit(confirmation: Confirmation, step: ConfirmationStep): void {
    const { id: confirmationId, sessionId, chatId } = confirmation;
    const event = { type: 'remote.send', step, confirmationId, replyTo: chatChannelName(chatId) } as const;
    this.daemon.bus.publish({ actor: callerOf(confirmation).name, sessionId, event });
  }
}
