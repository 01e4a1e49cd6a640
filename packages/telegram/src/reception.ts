import { setTimeout as delay } from 'node:timers/promises';
import { asFault, backoff, UNTIL_MENDED } from '@acca/notify/channel';
import { explainFault } from '@acca/platform/faults';
import { log } from '@acca/platform/log-file';
import { readSecrets } from '@acca/platform/settings/secrets';
import { AccaError } from '@acca/protocol/errors';
import type { RemoteEvent } from '@acca/protocol/events/remote';
import { DAY, formatDuration, MINUTE, SECOND } from '@acca/protocol/time';
import { denialsSince } from '@acca/store/confirmations';
import type { Daemon } from '@acca/supervisor/daemon';
import type { CallbackQuery, Message, Update } from 'grammy/types';
import { type BotClient, Refusal } from './client';
import { pressButton } from './commands/buttons';
import { BOT_COMMANDS, explainNonCommand, HELP, MENU, parseCommand } from './commands/catalog';
import type { Answer, Request } from './commands/request';
import type { ConfirmGate } from './gate';
import type { Horizon } from './horizon';
import type { Offset } from './offset';
import { type Claim, callerOf, claimOf, isAllowed, isKnown, type Origin } from './origin';
import type { Pairing } from './pairing';
import { COMMANDS_PER_MINUTE, RateLimit } from './rate-limit';
import { head, inert, MAX_TEXT_LENGTH } from './reply';
import { allowList } from './settings';

const STALE_AFTER = 15 * MINUTE;
const DENIALS_PER_DAY = 50;
const REPLY_TRIES = 6;
const PATH = /(?<![\w"])(?:~?\/|[A-Z]:\\)[^\s/\\]+[/\\][^\s,]*/g;
const LISTING = /acca status( --all)?/;

interface Parts {
  daemon: Daemon;
  client: BotClient;
  gate: ConfirmGate;
  offset: Offset;
  horizon: Horizon;
  pairing: Pairing;
  stopped: AbortSignal;
}

/** Decides who is heard, and sees each of their commands through once. */
export class Reception {
  private readonly rate = new RateLimit();

  constructor(
    private readonly parts: Parts,
    private readonly botName: string,
  ) {}

  /**
   * A command that changes something passes its update in the commit of that change, so it cannot run twice. One that
   * only reads passes it once the reply has left, so it cannot be lost.
   */
  async receive(updates: Update[]): Promise<void> {
    const { offset, stopped } = this.parts;
    for (const update of updates) {
      stopped.throwIfAborted();
      const wasHeard = await this.receiveOne(update);
      if (wasHeard || update === updates.at(-1)) offset.pass(update.update_id);
    }
  }

  private async receiveOne(update: Update): Promise<boolean> {
    const { message, edited_message: edited, callback_query: press } = update;
    const claim = claimOf(update);
    if (message && isKnown(claim) && this.parts.pairing.accept(claim, message)) {
      await this.reply(claim, `Paired. Notices will come here.\n\n${HELP}`);
      await this.parts.client.offerCommands(claim.chatId, MENU).catch(() => {});
      return true;
    }
    // Read for each update, so that taking an id out of the file shuts it out at once.
    if (!isAllowed(claim, allowList(readSecrets()).ids)) {
      this.deny(claim);
      return false;
    }
    const request = this.requestFor(update, claim);
    if (message) await this.hear(request, message);
    else if (edited) await this.declineEdit(request, edited);
    else if (press) await this.press(request, press);
    return true;
  }

  private async hear(request: Request, message: Message): Promise<void> {
    const parsed = parseCommand(message.text ?? '', this.botName);
    const command = parsed && BOT_COMMANDS.get(parsed.name);
    const words = message.text ?? message.caption ?? message.voice;
    // In a group, people also talk to each other and to other bots.
    if (!command && (message.chat.type !== 'private' || !words)) return;
    if (!(await this.admit(request))) return;
    if (!parsed || !command) return this.reply(request, explainNonCommand(message.text ?? ''));

    const age = Date.now() - message.date * SECOND;
    if (age > STALE_AFTER) {
      request.refuse(parsed.name, 'stale');
      const when = `was sent ${formatDuration(age)} ago`;
      return this.reply(request, `Your ${parsed.name} ${when} and is stale, so nothing was done. Send it again.`);
    }
    if (message.forward_origin || message.via_bot) {
      request.refuse(parsed.name, 'forwarded');
      return this.reply(request, 'A forwarded command is not carried out. Type it yourself.');
    }
    this.audit(request, { type: 'remote.command', command: parsed.name });
    await this.answer(request, () => command.run(request, parsed.rest));
  }

  /** A typo is often mended by editing. Acting on that could carry a command out twice, and silence would mislead. */
  private async declineEdit(request: Request, { text = '' }: Message): Promise<void> {
    const isCommand = BOT_COMMANDS.has(parseCommand(text, this.botName)?.name ?? '');
    if (!isCommand || !(await this.admit(request))) return;
    await this.reply(request, 'An edit changes nothing here. Send the command as a new message.');
  }

  private async press(request: Request, { id, data = '' }: CallbackQuery): Promise<void> {
    if (!(await this.admit(request))) return;
    // This only stops the button's spinner. Telegram may refuse it within seconds, or take it however late.
    void this.parts.client.acknowledge(id).catch(() => {});
    if (this.parts.horizon.greatestAge() > STALE_AFTER) {
      request.refuse('button', 'stale');
      return this.reply(request, 'acca was out of reach and that press may be old, so nothing was done. Press again.');
    }
    this.audit(request, { type: 'remote.command', command: 'button' });
    await this.answer(request, () => pressButton(request, data));
  }

  private async admit(origin: Origin): Promise<boolean> {
    const verdict = this.rate.judge(origin.senderId, performance.now());
    if (verdict === 'warn') {
      this.audit(origin, { type: 'remote.throttled' });
      await this.reply(origin, `That is over ${COMMANDS_PER_MINUTE} commands a minute. The rest are ignored for now.`);
    }
    return verdict === 'take';
  }

  private deny({ chatId, senderId }: Claim): void {
    const { bus, db } = this.parts.daemon;
    const recorded = denialsSince(db, Date.now() - DAY);
    if (recorded >= DENIALS_PER_DAY) return;
    const last = recorded + 1 === DENIALS_PER_DAY;
    bus.publish({ actor: 'telegram', event: { type: 'remote.denied', chatId, senderId, last } });
  }

  private requestFor({ update_id }: Update, origin: Origin): Request {
    const { daemon, gate, offset } = this.parts;
    const caller = callerOf(origin);
    const once: Request['once'] = (change) =>
      daemon.bus.transaction(() => {
        offset.pass(update_id);
        // Wrapped, since a transaction may not return a promise.
        return { result: change() };
      }).result;
    return {
      ...origin,
      daemon,
      gate,
      caller,
      once,
      refuse: (command, why) => this.audit(origin, { type: 'remote.refused', command, why }),
    };
  }

  private audit(origin: Origin, event: RemoteEvent): void {
    this.parts.daemon.bus.publish({ actor: callerOf(origin).name, event });
  }

  private async answer(origin: Origin, run: () => Answer | Promise<Answer>): Promise<void> {
    await this.reply(origin, await Promise.resolve().then(run).catch(publicError));
  }

  private async reply({ chatId }: Origin, answer: Answer): Promise<void> {
    for (const reply of typeof answer === 'string' ? [{ text: head(answer, MAX_TEXT_LENGTH) }] : answer) {
      // A later part may hold the button that confirms an earlier one, and must not come without it.
      if (!(await this.persist(() => this.parts.client.send(chatId, reply)))) return;
    }
  }

  /** Tries through an outage or a 429. False if Telegram will not have it. */
  private async persist(call: () => Promise<void>): Promise<boolean> {
    for (let failures = 1; ; failures++) {
      try {
        await call();
        return true;
      } catch (error) {
        const fault = asFault(error);
        const isFinal = error instanceof Refusal && error.status < 500 && error.status !== 429;
        if (isFinal || fault.retryAfter === UNTIL_MENDED) return false;
        // The poll takes over the waiting and reports it, and brings back the update unless it was passed.
        if (failures === REPLY_TRIES) throw fault;
        await delay(backoff(failures, fault), undefined, { signal: this.parts.stopped });
      }
    }
  }
}

/** Only a command's own refusal is repeated, and without any path that it names. */
function publicError(error: unknown): string {
  if (error instanceof AccaError) return inert(error.message.replace(PATH, '(a path)')).replace(LISTING, '/status');
  log('error', explainFault(error).message);
  return 'That failed on the machine. To see why, run there: acca doctor';
}
