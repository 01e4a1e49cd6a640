import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { startInBackground } from '@acca/platform/background';
import type { Channel } from '@acca/platform/channel';
import { explainFault } from '@acca/platform/faults';
import { shortId } from '@acca/platform/ids';
import { connect, forgetEndpoint } from '@acca/platform/ipc';
import { log } from '@acca/platform/log-file';
import { hostPath } from '@acca/platform/paths';
import { waitForEnd } from '@acca/platform/processes';
import { AccaError } from '@acca/protocol/errors';
import { hasEnded, type Session } from '@acca/protocol/session';
import { MINUTE, SECOND } from '@acca/protocol/time';
import { type FromHost, type Launch, PROTOCOL_VERSION, type ToHost } from '@acca/protocol/wire';
import type { Database } from '@acca/store/database';
import { getSession, supervisedSessions } from '@acca/store/sessions';
import { filter, firstValueFrom, Subject, type Subscription, timeout } from 'rxjs';
import type { Bus } from '../bus';
import { spooledSignals, takeSignals } from './intake';
import { handoverFor, ordersFor } from './orders';

interface Link {
  hostId: string;
  channel: Channel<FromHost, ToHost>;
  lastOrders: string;
}

/** Gives every session that has not ended a host, takes in its signals and keeps its orders current. */
export class Hosts {
  private readonly tended = new Set<string>();
  private readonly links = new Map<string, Link>();
  private readonly launches = new Map<string, Launch>();
  private readonly linked = new Subject<string>();
  private closing = false;

  constructor(
    private readonly db: Database,
    private readonly bus: Bus,
  ) {}

  start(): Subscription {
    this.removeStrayFolders();
    const subscription = this.bus.sessions$.subscribe(({ id }) => {
      // Later, so that the orders follow from where the event and all that it sets off have led.
      queueMicrotask(() => (this.tended.has(id) ? this.sendOrders(id) : void this.tend(id)));
    });
    subscription.add(() => this.close());
    return subscription;
  }

  /** Holds the real launch, in memory only, for a session that the daemon starts by itself. */
  lendLaunch(sessionId: string, launch: Launch): void {
    this.launches.set(sessionId, launch);
  }

  isLinked(sessionId: string): boolean {
    return this.links.has(sessionId);
  }

  /** The id of the session's host, once it is connected. */
  async hostOf(sessionId: string): Promise<string> {
    if (!this.links.has(sessionId)) {
      const noHost = (): never => {
        throw new AccaError("The session's host did not start. Run acca doctor to find out why.");
      };
      await firstValueFrom(
        this.linked.pipe(
          filter((id) => id === sessionId),
          timeout({ first: 20 * SECOND, with: noHost }),
        ),
      );
    }
    return this.links.get(sessionId)?.hostId ?? this.hostOf(sessionId);
  }

  private async tend(sessionId: string): Promise<void> {
    this.tended.add(sessionId);
    let setbacks = 0;
    for (;;) {
      const began = performance.now();
      try {
        const session = this.closing ? null : getSession(this.db, sessionId);
        if (!session || (hasEnded(session) && session.hostId === null)) break;
        await (session.hostId === null ? this.replaceHost(session) : this.serve(session, session.hostId));
      } catch (error) {
        log('error', explainFault(error).message, { sessionId });
        setbacks += 3;
      }
      // Losing a host and replacing it takes a few quick rounds. Many in a row mean that something is wrong.
      setbacks = performance.now() - began > MINUTE ? 0 : setbacks + 1;
      if (setbacks > 3) await delay(Math.min(2 ** (setbacks / 3) * 25, 5 * SECOND));
    }
    this.launches.delete(sessionId);
    this.tended.delete(sessionId);
  }

  // The id is stored first: a host that a crashed daemon started is then either found again or never given a session.
  private async replaceHost({ id: sessionId }: Session): Promise<void> {
    const hostId = shortId(10);
    const { session } = this.bus.publish({
      actor: 'hosts',
      sessionId,
      event: { type: 'host.assigned', hostId, replacement: true },
    });
    await startInBackground('host', [hostId], process.env);
    if (session) await this.serve(session, hostId);
  }

  private async serve(session: Session, hostId: string): Promise<void> {
    const channel = await connect<FromHost, ToHost>(hostId).catch(() => null);
    if (channel) await this.holdLink(session.id, { hostId, channel, lastOrders: '' });
    else if (!session.hostProcess || (await waitForEnd(session.hostProcess, 2 * SECOND)))
      this.seeOff(session.id, hostId);
  }

  private async holdLink(sessionId: string, link: Link): Promise<void> {
    const session = getSession(this.db, sessionId);
    if (!session) return;
    const { channel } = link;
    let fault: unknown;
    channel.onMessage = (message) => {
      try {
        this.receive(sessionId, link, message);
      } catch (error) {
        // What was not stored is not acknowledged, so the host sends it again on the next link.
        fault = error;
        channel.socket.destroy();
      }
    };
    const handover = handoverFor(session, this.launches.get(sessionId) ?? null);
    channel.send({ type: 'link', version: PROTOCOL_VERSION, after: session.signalsSeen, handover });
    await channel.closed;
    this.links.delete(sessionId);
    if (fault) throw fault;
  }

  private receive(sessionId: string, link: Link, message: FromHost): void {
    if (this.closing) return;
    if (message.type === 'refused') throw new AccaError(message.message);
    if (message.type === 'signals') takeSignals(this.db, this.bus, sessionId, message.signals);
    if (message.type === 'linked') {
      if (!getSession(this.db, sessionId)?.hostProcess) {
        this.bus.publish({ actor: 'hosts', sessionId, event: { type: 'host.linked', process: message.process } });
      }
      this.links.set(sessionId, link);
      this.linked.next(sessionId);
    }
    this.sendOrders(sessionId);
  }

  private sendOrders(sessionId: string): void {
    const link = this.links.get(sessionId);
    const session = link && !this.closing && getSession(this.db, sessionId);
    if (!link || !session) return;
    const orders = ordersFor(session);
    const text = JSON.stringify(orders);
    if (text !== link.lastOrders) link.channel.send({ type: 'orders', orders });
    link.lastOrders = text;
  }

  private seeOff(sessionId: string, hostId: string): void {
    if (this.closing) return;
    takeSignals(this.db, this.bus, sessionId, spooledSignals(hostId));
    this.bus.publish({ actor: 'hosts', sessionId, event: { type: 'host.gone' } });
    removeHostFiles(hostId);
  }

  private removeStrayFolders(): void {
    const known = new Set(supervisedSessions(this.db).map((session) => session.hostId));
    const hostIds = existsSync(hostPath('')) ? readdirSync(hostPath('')) : [];
    for (const hostId of hostIds.filter((id) => !known.has(id))) {
      // One that still answers belongs to a client that is about to register it, or to a store that was replaced.
      void connect(hostId).then(
        (channel) => channel.end(),
        () => isOld(hostId) && removeHostFiles(hostId),
      );
    }
  }

  /** Hosts bring back a daemon that died, so they are told when it stops on purpose. */
  private close(): void {
    this.closing = true;
    for (const { channel } of this.links.values()) {
      channel.send({ type: 'goodbye' });
      channel.end();
    }
  }
}

function isOld(hostId: string): boolean {
  return Date.now() - (statSync(hostPath(hostId), { throwIfNoEntry: false })?.mtimeMs ?? 0) > MINUTE;
}

function removeHostFiles(hostId: string): void {
  rmSync(hostPath(hostId), { recursive: true, force: true });
  forgetEndpoint(hostId);
}
