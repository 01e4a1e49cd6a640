import { explainFault } from '@acca/platform/faults';
import { log } from '@acca/platform/log-file';
import { accountOf, hasEnded } from '@acca/protocol/session';
import { SECOND } from '@acca/protocol/time';
import type { Launch } from '@acca/protocol/wire';
import type { Attempt } from '@acca/protocol/work';
import { attemptsIn, updateAttempt } from '@acca/store/attempts';
import { getSession } from '@acca/store/sessions';
import type { Daemon } from '@acca/supervisor/daemon';
import type { Subscription } from 'rxjs';
import { Alarm, NEVER } from './alarm';
import { voidIfChanged } from './approval';
import { concludeAttempt } from './conclude';
import { oversee } from './oversee';
import { settingsChanges$ } from './settings-changes';
import { Slots } from './slots';
import { startAttempt } from './start';

const RETRY_MS = SECOND;

/**
 * Starts, oversees and concludes attempts. It acts only on what is stored, so a restart needs no replay. It wakes for
 * an event, a change of the settings, a reset or a time-out.
 */
export class Queue {
  /** The real launches, with their logins, of the attempts that are yet to start. */
  private readonly launches = new Map<string, Launch>();
  private readonly inHand = new Set<string>();
  /** One start at a time keeps them in priority order, and Git from racing with itself. */
  private starts: Promise<void> = Promise.resolve();
  private readonly alarm = new Alarm(() => this.look());
  private settingsWatch: Subscription | undefined;
  private soon: NodeJS.Immediate | undefined;
  private hasWork = true;

  constructor(private readonly daemon: Daemon) {}

  /** Returns the way to stop it. */
  run(): () => void {
    const { bus, db } = this.daemon;
    const subscription = bus.commits$.subscribe(({ event, sessionId }) => {
      if (event.type === 'attempt.ended') this.launches.delete(event.attemptId);
      if (event.type === 'rule.changed') {
        for (const attempt of attemptsIn(db, 'requested', 'queued')) voidIfChanged(this.daemon, attempt);
      }
      if (sessionId === null || this.hasWork) this.lookSoon();
    });
    this.lookSoon();
    return () => {
      subscription.unsubscribe();
      this.alarm.set(NEVER);
      this.watchSettings(false);
      clearImmediate(this.soon);
    };
  }

  lend(attempt: Attempt, launch: Launch): void {
    this.launches.set(attempt.id, launch);
  }

  look(): void {
    const wasAway = this.alarm.wasAway();
    // Set first, so that a write that fails is tried again.
    this.alarm.set(Date.now() + RETRY_MS);
    const occupants = attemptsIn(this.daemon.db, 'starting', 'running');
    const timeOuts = occupants.map((attempt) => this.tend(attempt, wasAway));
    const slots = new Slots(this.daemon.db, occupants);
    const isAnyHeld = this.admit(slots);
    this.hasWork = isAnyHeld || !slots.isEmpty();
    this.watchSettings(isAnyHeld);
    this.alarm.set(Math.min(slots.nextReset(), ...timeOuts));
  }

  private watchSettings(isWanted: boolean): void {
    if (!isWanted) this.settingsWatch?.unsubscribe();
    else if (this.settingsWatch?.closed ?? true) this.settingsWatch = settingsChanges$.subscribe(() => this.lookSoon());
  }

  private lookSoon(): void {
    this.soon ??= setImmediate(() => {
      this.soon = undefined;
      this.look();
    });
  }

  /** Returns when the attempt would run out of time. */
  private tend(attempt: Attempt, wasAway: boolean): number {
    if (this.inHand.has(attempt.id)) return NEVER;
    const session = attempt.state === 'running' ? getSession(this.daemon.db, attempt.sessionId) : null;
    if (!session) this.start(attempt);
    else if (hasEnded(session)) void this.handle(attempt, concludeAttempt(this.daemon, attempt, session));
    else return oversee(this.daemon, attempt, session, wasAway);
    return NEVER;
  }

  /** Gives out the free slots in priority order. Returns whether any attempt waits for more than a card. */
  private admit(slots: Slots): boolean {
    const { db, bus } = this.daemon;
    const queued = attemptsIn(db, 'queued');
    const announced = new Set(queued.filter(({ hold }) => hold === 'overage').map(accountOf));
    const holds = queued.map((attempt) => {
      const hold = slots.holdOf(attempt);
      if (hold === null) slots.take(attempt);
      return { attempt, hold };
    });
    const changed = holds.filter(({ attempt, hold }) => hold === null || hold !== attempt.hold);
    if (changed.length > 0) {
      bus.transaction(() => {
        for (const { attempt, hold } of changed) {
          updateAttempt(db, attempt, hold === null ? { state: 'starting', hold } : { hold });
          if (hold !== 'overage' || announced.has(accountOf(attempt))) continue;
          announced.add(accountOf(attempt));
          bus.publish({ actor: 'queue', event: { type: 'queue.held', tool: attempt.tool } });
        }
      });
    }
    for (const { attempt, hold } of changed) if (hold === null) this.start(attempt);
    return holds.some(({ hold }) => hold !== null && hold !== 'dependency');
  }

  private start(attempt: Attempt): void {
    const started = this.starts.then(() => startAttempt(this.daemon, attempt.id, this.launches.get(attempt.id)));
    this.starts = this.handle(attempt, started);
  }

  /** What fails here is found in the same state at the next look, and tried again. */
  private async handle({ id }: Attempt, work: Promise<void>): Promise<void> {
    this.inHand.add(id);
    try {
      await work;
      this.launches.delete(id);
    } catch (error) {
      log('error', explainFault(error).message, { attemptId: id });
      this.alarm.set(Date.now() + RETRY_MS);
    } finally {
      this.inHand.delete(id);
    }
  }
}
