import { loadAdapter } from '@acca/agents/registry';
import { terminate } from '@acca/platform/processes';
import { AccaError } from '@acca/protocol/errors';
import { explainReason } from '@acca/protocol/reasons';
import type { Handover, ToHost } from '@acca/protocol/wire';
import { Agent } from './agent';
import type { Exit } from './agent-process';
import { Attachment } from './attachment';
import { Courier } from './courier';
import type { DaemonLink, Peer } from './daemon-link';
import { Revival } from './revival';
import type { Spool } from './spool';

/** How long a client waits to hear what the daemon makes of the agent's exit. */
const VERDICT_PATIENCE_MS = 2000;

type Request<Type extends ToHost['type']> = Extract<ToHost, { type: Type }>;

/** One session in its host: what clients may ask of it, and what follows from the daemon's orders. */
export class HostedSession {
  private readonly revival: Revival;
  private readonly courier: Courier;
  private readonly attachment: Attachment;
  private unreported: { exit: Exit; timer: NodeJS.Timeout } | null = null;

  private constructor(
    private readonly agent: Agent,
    private readonly link: DaemonLink,
    spool: Spool,
    onChange: () => void,
  ) {
    this.revival = new Revival(agent);
    this.courier = new Courier(agent, this.revival, link, spool);
    this.attachment = new Attachment(agent, spool);
    agent.lookout.onSight = () => this.courier.nudge();
    agent.onExit = (exit) => {
      this.unreported = { exit, timer: setTimeout(() => this.reportExit(), VERDICT_PATIENCE_MS) };
      onChange();
    };
  }

  static async open(
    hostId: string,
    handover: Handover,
    link: DaemonLink,
    spool: Spool,
    onChange: () => void,
  ): Promise<HostedSession> {
    const agent = new Agent(hostId, await loadAdapter(handover.tool), handover, spool);
    const session = new HostedSession(agent, link, spool, onChange);
    // Out of reach without its host, and two agents must never share a conversation.
    if (handover.orphan) await terminate(handover.orphan);
    agent.watcher.drain();
    if (handover.orphan) {
      agent.turns.abandon();
      spool.add({ type: 'process.exited', code: null, cause: 'lost' });
    }
    return session;
  }

  /** Whether anything would be lost if the host ended now. */
  get isNeeded(): boolean {
    if (this.agent.run) return true;
    return this.link.isUp
      ? (this.link.currentOrders?.keep ?? true)
      : this.agent.turns.isStopped || this.link.hasWorkPending;
  }

  followOrders(): void {
    const orders = this.link.currentOrders;
    if (orders || !this.link.isUp) this.reportExit();
    if (!orders) return;
    this.attachment.showGlance(orders.glance);
    if (orders.terminate) this.agent.terminate();
    this.courier.nudge();
  }

  async launch(peer: Peer, { launch, size, attach }: Request<'launch'>): Promise<void> {
    this.revival.remember(launch);
    this.agent.resize(size);
    await this.agent.start(launch);
    peer.send({ type: 'started' });
    if (attach) this.attachment.attach(peer, { repaint: false });
    else this.agent.run?.process.endInput();
  }

  async attach(peer: Peer, { size, env }: Request<'attach'>): Promise<void> {
    const label = this.link.latestOrders?.glance.label ?? this.agent.handover.sessionId;
    this.revival.borrow(env);
    if (this.agent.handover.headless) {
      throw new AccaError(
        `Session ${label} is a headless run, with no prompt. Use acca peek, acca send or acca resume-now.`,
      );
    }
    this.agent.resize(size);
    const plan = this.agent.run
      ? null
      : this.revival.plan({ prompt: null, sameConversation: this.agent.turns.isStopped });
    if (typeof plan === 'string') throw new AccaError(explainReason(plan, label));
    if (plan) await this.agent.start(plan.launch);
    peer.send({ type: 'started' });
    this.attachment.attach(peer, { repaint: true });
  }

  async peek(peer: Peer): Promise<void> {
    const { lines } = await this.agent.screen.read();
    peer.send({ type: 'screen', lines: lines.slice(0, lines.findLastIndex(Boolean) + 1) });
  }

  async hook(peer: Peer, { name, payload }: Request<'hook'>): Promise<void> {
    peer.send({ type: 'hookReply', output: (await this.agent.watcher.onHook?.(name, payload)) ?? '' });
  }

  private reportExit(): void {
    if (!this.unreported) return;
    const { exit, timer } = this.unreported;
    this.unreported = null;
    clearTimeout(timer);
    this.attachment.showExit(exit, this.link.currentOrders?.glance ?? null);
  }
}
