import { join } from 'node:path';
import type { AccaEvent } from '@acca/protocol/events';
import type { Session, StopCause } from '@acca/protocol/session';
import type { Failure } from '@acca/protocol/signals';
import { SECOND } from '@acca/protocol/time';
import type { Database } from '@acca/store/database';
import { getSession } from '@acca/store/sessions';
import { openWriter } from '@acca/store/writer';
import { Bus } from '@acca/supervisor/bus';
import { ROOT } from './sandbox';

/** Every private field of a recorded session holds this, so that one search finds any leak. */
export const PRIVATE = 'hush';

/** Writes a past into a store through the real bus and chart, with no process behind it. */
export class Recorder {
  readonly db: Database;
  readonly bus: Bus;

  constructor(stateFolder: string) {
    this.db = openWriter(join(stateFolder, 'acca.db'), join(ROOT, 'packages/store/migrations'));
    this.db.$client.pragma('synchronous = OFF');
    this.bus = new Bus(this.db);
  }

  session(id: string, at: number, columns: Partial<Session> = {}): RecordedSession {
    const { tool = 'claude' } = columns;
    this.bus.publish({
      actor: 'owner',
      sessionId: id,
      at,
      event: { type: 'session.created', tool, ask: false, headless: false },
      columns: {
        id,
        tool,
        name: null,
        profile: `/${PRIVATE}/profile`,
        cwd: `/${PRIVATE}/project`,
        launch: {
          command: `/${PRIVATE}/agent`,
          args: [PRIVATE],
          env: { PATH: PRIVATE },
          credentials: null,
          withheldFlags: [],
        },
        shareOutput: false,
        startedBy: 'owner',
        createdAt: at,
        archivedAt: null,
        hostId: null,
        hostProcess: null,
        agentProcess: null,
        conversationId: null,
        signalsSeen: 0,
        cursor: 0,
        ...columns,
      },
    });
    return new RecordedSession(this, id)
      .event(at, { type: 'process.started', process: { pid: 4242, startToken: PRIVATE } })
      .event(at, { type: 'conversation.identified', conversationId: `${PRIVATE}-${id}`, replaced: false, cursor: 0 });
  }

  dispose(): void {
    this.db.$client.close();
  }
}

export class RecordedSession {
  constructor(
    private readonly recorder: Recorder,
    readonly id: string,
  ) {}

  event(at: number, event: AccaEvent, actor = 'host'): this {
    this.recorder.bus.publish({ actor, sessionId: this.id, at: Math.round(at), event });
    return this;
  }

  works(from: number, to?: number): this {
    this.event(from, { type: 'turn.started', cursor: 0 })
      .event(from, { type: 'activity.changed', activity: 'working' })
      .event(from, { type: 'turn.accepted', cursor: 0 });
    return to === undefined ? this : this.idles(to);
  }

  idles(at: number): this {
    return this.event(at, { type: 'activity.changed', activity: 'idle' });
  }

  stops(at: number, cause: StopCause, resetAt: number | null = null): this {
    const failure: Failure = {
      stopId: `${PRIVATE}-${at}`,
      kind: cause === 'limit' ? 'usage_limit' : 'auth',
      source: 'transcript',
      resetAt,
      slackMs: 0,
      window: resetAt === null ? null : 'five_hour',
      agentRetries: false,
      contextTokens: null,
      login: PRIVATE,
    };
    const { stopId, kind: _, ...facts } = failure;
    return this.event(at, { type: 'turn.failed', failure, cursor: 0 })
      .event(at, { type: 'stop.confirmed', stop: { ...facts, id: stopId, cause, at } }, 'detector')
      .idles(at);
  }

  waits(at: number, resetAt: number): this {
    const estimate = { type: 'reset.estimated', resetAt, resetSource: 'exact', dueAt: resetAt } as const;
    return this.stops(at, 'limit', resetAt).event(at, estimate, 'estimator');
  }

  /** The wait ends, and acca continues the session, after a dialog has held it up for `heldFor`. */
  resumes(at: number, heldFor = 0): this {
    this.event(at, { type: 'deadline.reached', kind: 'resume' }, 'scheduler');
    this.event(at, { type: 'probe.finished', limitedUntil: null, resetSource: 'exact' }, 'probe');
    const deliveryId = getSession(this.recorder.db, this.id)?.context.delivery?.id ?? '';
    if (heldFor > 0) this.event(at, { type: 'delivery.held', deliveryId, reason: 'dialog' });
    return this.event(at + heldFor, { type: 'delivery.sent', deliveryId }).works(at + heldFor + SECOND);
  }

  ends(at: number): this {
    return this.event(at, { type: 'process.exited', code: 0, cause: 'quit' });
  }
}
