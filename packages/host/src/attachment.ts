import type { TerminalState } from '@acca/protocol/signals';
import type { SessionGlance, ToHost } from '@acca/protocol/wire';
import type { Agent } from './agent';
import type { Exit } from './agent-process';
import type { Peer } from './daemon-link';
import type { Spool } from './spool';
import { Viewer } from './viewer';

const SUSPEND_WINDOW_MS = 2000;

/** Time for the agent to finish saying that it is suspended. */
const SUSPEND_DELAY_MS = 100;

/** Joins one client at a time to the agent: keys in, output out. */
export class Attachment {
  private viewer: Viewer | null = null;
  private isSuspended = false;
  private lastGlance = '';

  constructor(
    private readonly agent: Agent,
    private readonly spool: Spool,
  ) {
    agent.onStart = () => this.viewer?.peer.send({ type: 'started' });
    agent.onOutput = (bytes, stream) => this.viewer?.show(bytes, stream);
    // A real terminal answers for itself, and two answers would leave one as stray keys.
    agent.screen.onAnswer = (answer) => this.viewer || agent.handover.headless || agent.run?.process.write(answer);
    agent.screen.onPasteModeOff = () => this.suspendIfAsked();
  }

  attach(peer: Peer, { repaint }: { repaint: boolean }): void {
    const { agent } = this;
    this.viewer?.peer.send({ type: 'released', why: 'replaced' });
    this.drop();
    const viewer = new Viewer(peer, agent.handover.headless ? null : agent.screen, (isBehind) =>
      agent.setPaused('viewer', isBehind),
    );
    this.viewer = viewer;
    this.lastGlance = '';
    peer.onMessage = (message) => this.receive(message);
    peer.onBytes = (bytes) => (agent.handover.headless ? this.pipeIn(peer, bytes) : agent.keyboard.press(bytes));
    void peer.closed.then(() => this.viewer === viewer && this.leave('closed'));
    this.spool.add({ type: 'terminal.changed', terminal: 'attached' });
    if (repaint) viewer.repaint();
  }

  showGlance(glance: SessionGlance): void {
    const text = JSON.stringify(glance);
    if (text !== this.lastGlance) this.viewer?.peer.send({ type: 'glance', glance });
    this.lastGlance = text;
  }

  /** A headless client stays for the next run. An interactive one gets its terminal back. */
  showExit(exit: Exit, glance: SessionGlance | null): void {
    this.viewer?.peer.send({
      type: 'exited',
      ...exit,
      stopped: this.agent.turns.isStopped && !this.agent.wasQuit,
      glance,
    });
    if (!this.agent.handover.headless && this.viewer) this.leave('closed');
  }

  private receive(message: ToHost): void {
    if (message.type === 'resize') this.agent.resize(message.size);
    if (message.type === 'signal') this.agent.signal(message.signal);
    if (message.type === 'inputEnded') this.agent.run?.process.endInput();
    if (message.type === 'wake') this.wake();
    if (message.type === 'detach') {
      this.viewer?.peer.send({ type: 'released', why: 'detached' });
      this.leave('detached');
    }
  }

  private pipeIn(peer: Peer, bytes: Buffer): void {
    if (!this.agent.run) return;
    peer.socket.pause();
    this.agent.run.process.write(bytes, () => peer.socket.resume());
  }

  private leave(terminal: TerminalState): void {
    this.drop();
    this.agent.run?.process.endInput();
    this.spool.add({ type: 'terminal.changed', terminal });
  }

  private drop(): void {
    this.viewer?.dismiss();
    this.viewer = null;
    this.wake();
  }

  // No shell stands between the host and the agent, so the kernel drops the agent's own SIGTSTP.
  // An agent that gives up its terminal modes right after Ctrl+Z means to stop, and is stopped here.
  private suspendIfAsked(): void {
    if (this.agent.keyboard.sinceSuspendKeyMs > SUSPEND_WINDOW_MS) return;
    setTimeout(() => {
      if (!this.viewer || !this.agent.run || this.isSuspended) return;
      this.isSuspended = true;
      this.agent.signal('SIGSTOP');
      this.viewer.peer.send({ type: 'suspended' });
    }, SUSPEND_DELAY_MS);
  }

  private wake(): void {
    if (this.isSuspended) this.agent.signal('SIGCONT');
    this.isSuspended = false;
  }
}
