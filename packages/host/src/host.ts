import { existsSync, watch } from 'node:fs';
import { explainFault } from '@acca/platform/faults';
import { forgetEndpoint, listen, socketPath } from '@acca/platform/ipc';
import { hostPath, makePrivateFolder, spoolPath } from '@acca/platform/paths';
import { AccaError } from '@acca/protocol/errors';
import { type FromHost, PROTOCOL_VERSION, type ToHost } from '@acca/protocol/wire';
import { DaemonLink, type Peer } from './daemon-link';
import { HostedSession } from './hosted-session';
import { Spool } from './spool';

/** How long a new host waits to be given a session. */
const UNCLAIMED_PATIENCE_MS = 30_000;

/** The process that holds one session. It answers its socket for as long as it is needed, and then ends. */
export class Host {
  private readonly spool: Spool;
  private readonly link: DaemonLink;
  private readonly clients = new Set<Peer>();
  private opening: Promise<HostedSession> | null = null;
  private session: HostedSession | null = null;

  constructor(private readonly id: string) {
    makePrivateFolder(hostPath(id));
    this.spool = new Spool(spoolPath(id));
    this.link = new DaemonLink(id, this.spool);
    this.link.onChange = () => this.review();
  }

  async start(): Promise<void> {
    await this.listen();
    setTimeout(() => this.session ?? this.end(), UNCLAIMED_PATIENCE_MS);
  }

  /** A cleaner of old files can remove the socket, and with it the only way to the agent. */
  private async listen(): Promise<void> {
    await listen<ToHost, FromHost>(this.id, (peer) => this.greet(peer));
    const path = socketPath(this.id);
    try {
      const watcher = watch(path, { persistent: false }, () => {
        if (existsSync(path) || !existsSync(spoolPath(this.id))) return;
        watcher.close();
        void this.listen();
      });
    } catch {
      // The system's watches can run out, and a named pipe has no file.
    }
  }

  private greet(peer: Peer): void {
    this.clients.add(peer);
    void peer.closed.then(() => {
      this.clients.delete(peer);
      this.review();
    });
    peer.onMessage = (request) => {
      peer.onMessage = () => {};
      this.serve(peer, request).catch((error: unknown) => {
        peer.send({ type: 'refused', message: explainFault(error).message });
        peer.end();
      });
    };
  }

  private async serve(peer: Peer, request: ToHost): Promise<void> {
    if (!('version' in request) || request.version !== PROTOCOL_VERSION) {
      throw new AccaError('This session was started by another version of acca. End it there, and start it again.');
    }
    if (request.type === 'link') return this.acceptDaemon(peer, request);
    const session = await this.opening;
    if (!session) throw new AccaError('The session is still starting. Try again in a moment.');
    if (request.type === 'launch') return session.launch(peer, request);
    if (request.type === 'attach') return session.attach(peer, request);
    return request.type === 'peek' ? session.peek(peer) : session.hook(peer, request);
  }

  private async acceptDaemon(peer: Peer, { handover, after }: Extract<ToHost, { type: 'link' }>): Promise<void> {
    this.clients.delete(peer);
    // Heard even before the link is up, or the host would bring back a daemon that was stopped on purpose.
    const early: ToHost[] = [];
    peer.onMessage = (message) => early.push(message);
    this.opening ??= HostedSession.open(this.id, handover, this.link, this.spool, () => this.review());
    this.session = await this.opening;
    this.link.open(peer, after);
    for (const message of early) peer.onMessage(message);
  }

  private review(): void {
    this.session?.followOrders();
    if (this.session && !this.session.isNeeded && this.clients.size === 0) this.end();
  }

  /** The folder stays: the daemon reads what is left in the spool, and removes it. */
  private end(): never {
    forgetEndpoint(this.id);
    process.exit(0);
  }
}
