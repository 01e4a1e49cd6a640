import { setTimeout as delay } from 'node:timers/promises';
import type { Agent } from './agent';
import type { DaemonLink } from './daemon-link';
import { AFTER_ESCAPE_MS, type Typist } from './typist';

/** The keys are pressed again only while the screen still shows it waiting. */
const MAX_TRIES = 2;

/** Turns the agent's own auto-continue off, for a wait that was cancelled or has to ask first. */
export class Disarmer {
  private tries = { stopId: '', count: 0 };
  /** Once the prompt has been seen for a stop, a menu is one that the user opened, and is theirs. */
  private promptSeenFor: string | null = null;

  constructor(
    private readonly agent: Agent,
    private readonly typist: Typist,
    private readonly link: DaemonLink,
  ) {}

  /** Returns whether to try again even if the screen does not change. */
  async disarm(stopId: string): Promise<boolean> {
    const { run, turns, adapter, lookout, keyboard } = this.agent;
    // A headless agent that sleeps until the reset has no key to press.
    if (run?.piped && turns.agentRetries) this.agent.terminate();
    const tried = this.tries.stopId === stopId ? this.tries.count : 0;
    if (tried >= MAX_TRIES || !run || run.piped || !turns.isStopped) return false;
    const isWanted = (): boolean => this.link.currentOrders?.disarmStopId === stopId;
    const { screen, state } = await lookout.look();
    if (state.kind === 'prompt') this.promptSeenFor = stopId;
    const keys = adapter.disarmKeys(screen);
    if (!keys) {
      const mayHideIt = state.kind === 'menu' && this.promptSeenFor !== stopId;
      return mayHideIt && (await this.typist.reachPrompt(isWanted)) === 'typing';
    }
    if (this.typist.obstacle(isWanted)) return true;
    this.tries = { stopId, count: tried + 1 };
    await keyboard.exclusively(async () => {
      for (const key of keys) {
        this.agent.type(key);
        await delay(AFTER_ESCAPE_MS);
      }
    });
    await delay(AFTER_ESCAPE_MS);
    return true;
  }
}
