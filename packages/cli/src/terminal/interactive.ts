import { constants } from 'node:os';
import type { FromHost } from '@acca/protocol/wire';
import { type HostChannel, passOn, type Relay, terminalSize } from './host-line';
import { UserTerminal } from './user-terminal';

// biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl+^ or Ctrl+6, plain and in the two extended keyboard protocols
const DETACH_KEY = /\x1e|\x1b\[(?:(?:54|94)(?::\d*)*;[56](?::1)?u|27;[56];(?:54|94)~)/;
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGQUIT'] as const;

export type Parting = Extract<FromHost, { type: 'released' | 'exited' }> | { type: 'lost' };

/** Puts the user's terminal through to the agent's, until one of them leaves. */
export class InteractiveRelay implements Relay {
  readonly parted: Promise<Parting>;
  private settle: (parting: Parting) => void = () => {};
  private readonly terminal = new UserTerminal();
  private readonly undo: (() => void)[] = [];
  private isPasting = false;

  constructor(private readonly host: HostChannel) {
    this.parted = new Promise((resolve) => {
      this.settle = resolve;
    });
  }

  begin(): void {
    const hangUp = (): never => process.exit(128 + constants.signals.SIGHUP);
    this.listen(process.stdin, 'data', (keys: Buffer) => this.press(keys));
    for (const event of ['end', 'error']) this.listen(process.stdin, event, hangUp);
    this.listen(process, 'SIGHUP', hangUp);
    this.listen(process, 'exit', () => this.terminal.reclaim({ belowScreen: true }));
    this.listen(process.stdout, 'resize', () => this.host.send({ type: 'resize', size: terminalSize() }));
    for (const signal of FORWARDED_SIGNALS)
      this.listen(process, signal, () => this.host.send({ type: 'signal', signal }));
    void this.host.closed.then(() => this.part({ type: 'lost' }));
    this.terminal.lend();
  }

  onBytes(bytes: Buffer): void {
    passOn(this.host, process.stdout, bytes);
    this.terminal.note(bytes);
  }

  onMessage(message: FromHost): void {
    if (message.type === 'released' || message.type === 'exited') this.part(message);
    if (message.type !== 'suspended') return;
    this.terminal.reclaim({ belowScreen: false });
    // This returns when the shell's `fg` continues the job.
    process.kill(0, 'SIGTSTP');
    this.terminal.lend();
    this.host.send({ type: 'resize', size: terminalSize() });
    this.host.send({ type: 'wake' });
  }

  private press(keys: Buffer): void {
    const text = keys.toString('latin1');
    const detachAt = this.isPasting || text.includes(PASTE_START) ? -1 : text.search(DETACH_KEY);
    const lead = text.lastIndexOf(PASTE_START) - text.lastIndexOf(PASTE_END);
    if (lead !== 0) this.isPasting = lead > 0;
    if (detachAt !== 0) this.host.sendBytes(detachAt < 0 ? keys : keys.subarray(0, detachAt));
    if (detachAt >= 0) this.host.send({ type: 'detach' });
  }

  private part(parting: Parting): void {
    for (const undo of this.undo.splice(0)) undo();
    this.terminal.reclaim({ belowScreen: parting.type !== 'exited' || parting.signal !== 0 });
    this.settle(parting);
  }

  private listen(emitter: NodeJS.EventEmitter, event: string, listener: (value: never) => void): void {
    const handler = listener as (value: unknown) => void;
    emitter.on(event, handler);
    this.undo.push(() => emitter.off(event, handler));
  }
}
