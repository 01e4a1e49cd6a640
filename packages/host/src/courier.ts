import { log } from '@acca/platform/log-file';
import { messageOf } from '@acca/protocol/errors';
import type { DeliveryFault, HoldReason } from '@acca/protocol/signals';
import { SECOND } from '@acca/protocol/time';
import type { DeliveryOrder } from '@acca/protocol/wire';
import type { Agent } from './agent';
import type { DaemonLink } from './daemon-link';
import { Disarmer } from './disarmer';
import { folderExists, type Revival } from './revival';
import type { Spool } from './spool';
import { Typist } from './typist';

const RETRY_MS = SECOND;
const START_PATIENCE_MS = 30 * SECOND;
const TURN_PATIENCE_MS = 15 * SECOND;
const COMMAND_PATIENCE_MS = 2 * SECOND;

/** How long another's prompt, from this terminal or a second one, may go unanswered before it counts as lost. */
const OTHER_PROMPT_PATIENCE_MS = 120 * SECOND;

/** A screen in mid-drawing looks unknown, and a dying agent suspended, so these are reported only when a later look agrees. */
const DOUBTFUL_HOLDS: HoldReason[] = ['unrecognised', 'dialog', 'draft', 'suspended'];

interface Progress {
  id: string;
  stage: 'open' | 'sent' | 'over';
  revived: boolean;
  hold: { reason: HoldReason; since: number } | null;
  reportedHold: HoldReason | null;
  /** When the agent last showed a sign of working on what was sent. */
  hopefulAt: number;
  /** Set once a slash command has been sent, which may well start no turn. */
  commandSentAt?: number;
  promptsBefore: number;
}

/** Carries out the daemon's orders to deliver text, each at most once. */
export class Courier {
  private progress: Progress | null = null;
  private isActing = false;
  private wasNudged = false;
  private retry: NodeJS.Timeout | undefined;
  private readonly typist: Typist;
  private readonly disarmer: Disarmer;

  constructor(
    private readonly agent: Agent,
    private readonly revival: Revival,
    private readonly link: DaemonLink,
    private readonly spool: Spool,
  ) {
    this.typist = new Typist(agent);
    this.disarmer = new Disarmer(agent, this.typist, link);
  }

  /** Something has changed: the orders, the screen or the process. */
  nudge(): void {
    this.wasNudged = true;
    if (!this.isActing) void this.work();
  }

  private async work(): Promise<void> {
    this.isActing = true;
    clearTimeout(this.retry);
    while (this.wasNudged) {
      this.wasNudged = false;
      await this.act().catch((error: unknown) => log('error', `A delivery went wrong: ${messageOf(error)}`));
    }
    this.isActing = false;
    if (this.link.latestOrders?.delivery) this.retrySoon();
  }

  private async act(): Promise<void> {
    const orders = this.link.currentOrders;
    if (orders && !orders.delivery) this.progress = null;
    if (orders?.delivery) await this.advance(orders.delivery, this.progressOf(orders.delivery));
    else if (orders) await this.typist.returnDraft();
    if (orders?.disarmStopId && !orders.delivery && (await this.disarmer.disarm(orders.disarmStopId))) this.retrySoon();
  }

  private retrySoon(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.nudge(), RETRY_MS);
  }

  private progressOf({ id, sent }: DeliveryOrder): Progress {
    if (this.progress?.id !== id) {
      const begun = { hopefulAt: performance.now(), promptsBefore: this.agent.turns.promptCount };
      this.progress = { id, stage: sent ? 'sent' : 'open', revived: false, hold: null, reportedHold: null, ...begun };
    }
    return this.progress;
  }

  private async advance(order: DeliveryOrder, progress: Progress): Promise<void> {
    if (progress.stage === 'sent') return this.watchForTurn(progress);
    if (progress.stage === 'over' || !this.isWanted(order)) return;
    const fault = this.faultFor(order, progress);
    if (fault) return this.fail(progress, fault);
    if (this.isAnothersTurn(order)) return this.hold(progress, 'busy');
    if (!this.agent.run) return this.revive(order, progress);
    if (this.agent.handover.headless) return this.hold(progress, 'busy');
    const errand = {
      text: order.text,
      isWanted: () => this.isWanted(order),
      recordSending: () => {
        if (order.text.startsWith('/')) progress.commandSentAt = performance.now();
        this.recordSending(progress);
      },
    };
    const reason = await this.typist.deliver(errand);
    if (reason && this.isWanted(order)) this.hold(progress, reason);
  }

  /** Anything new in the agent's record puts the orders out of date, until the daemon has weighed it. */
  private isWanted(order: DeliveryOrder): boolean {
    this.agent.watcher.drain();
    return this.link.currentOrders?.delivery?.id === order.id;
  }

  private faultFor(order: DeliveryOrder, progress: Progress): DeliveryFault | null {
    if (order.text === '') return 'no_turn';
    if (!folderExists(this.agent.handover.cwd)) return 'folder_gone';
    if (progress.revived && !this.agent.run) return 'agent_exited';
    const login = order.login && this.agent.login();
    return login && login !== order.login ? 'account_changed' : null;
  }

  private isAnothersTurn({ lostAttempt }: DeliveryOrder): boolean {
    const { isOpen, isAnswered, promptedAt } = this.agent.turns;
    return isOpen && !isAnswered && !lostAttempt && performance.now() - promptedAt < OTHER_PROMPT_PATIENCE_MS;
  }

  private async revive(order: DeliveryOrder, progress: Progress): Promise<void> {
    const { headless } = this.agent.handover;
    const plan = this.revival.plan({ prompt: headless ? order.text : null, sameConversation: order.afterStop });
    if (typeof plan === 'string') return this.fail(progress, plan);
    await this.agent.start(plan.launch, async () => {
      // Preparing a new conversation is itself a signal.
      await this.link.caughtUp();
      if (!this.isWanted(order)) return false;
      progress.revived = true;
      if (headless) this.recordSending(progress);
      return true;
    });
    if (!headless || !progress.revived) return;
    this.agent.run?.process.write(plan.stdin ?? '');
    this.agent.run?.process.endInput();
  }

  private recordSending(progress: Progress): void {
    progress.stage = 'sent';
    progress.hopefulAt = performance.now();
    progress.promptsBefore = this.agent.turns.promptCount;
    this.spool.add({ type: 'delivery.sent', deliveryId: progress.id });
  }

  private async watchForTurn(progress: Progress): Promise<void> {
    const { run, turns, lookout } = this.agent;
    if (!run) return this.fail(progress, 'agent_exited');
    const { kind } = (await lookout.look()).state;
    const hasBegun = turns.promptCount > progress.promptsBefore;
    if (run.piped || kind === 'busy' || (hasBegun && kind !== 'prompt')) progress.hopefulAt = performance.now();
    const isOverdue = performance.now() - progress.hopefulAt > TURN_PATIENCE_MS;
    if (this.link.currentOrders?.delivery?.id !== progress.id) return;
    if (!hasBegun && performance.now() - (progress.commandSentAt ?? Number.POSITIVE_INFINITY) > COMMAND_PATIENCE_MS) {
      progress.stage = 'over';
      this.spool.add({ type: 'delivery.taken', deliveryId: progress.id });
    } else if (isOverdue) this.fail(progress, 'no_turn');
  }

  private hold(progress: Progress, seen: HoldReason): void {
    const age = performance.now() - (this.agent.run?.startedAt ?? 0);
    const reason = seen === 'unrecognised' && age < START_PATIENCE_MS && progress.revived ? 'starting' : seen;
    if (progress.hold?.reason !== reason) progress.hold = { reason, since: performance.now() };
    const isDoubtful = DOUBTFUL_HOLDS.includes(reason) && performance.now() - progress.hold.since < RETRY_MS;
    if (isDoubtful || progress.reportedHold === reason) return;
    progress.reportedHold = reason;
    this.spool.add({ type: 'delivery.held', deliveryId: progress.id, reason });
  }

  private fail(progress: Progress, reason: DeliveryFault): void {
    progress.stage = 'over';
    if (reason === 'no_turn') this.agent.turns.close();
    this.spool.add({ type: 'delivery.failed', deliveryId: progress.id, reason });
  }
}
