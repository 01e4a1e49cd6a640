import type { LaunchRecord, ResetSource, Status } from './session';
import type { DeliveryFault, NumberedSignal, ProcessIdentity } from './signals';

/** Hosts outlive upgrades, so every conversation opens with this. Raise it only for a change that old peers misread. */
export const PROTOCOL_VERSION = 1;

export interface Caller {
  /** `agent`: from inside a supervised session, or through MCP. `remote`: through a chat channel. */
  kind: 'owner' | 'agent' | 'remote';
  /** Who to name in the audit trail. */
  name: string;
  sessionId?: string;
  cwd?: string;
}

export interface CommandRequest {
  version: number;
  command: string;
  input: unknown;
  caller: Caller;
}

export type CommandReply = { ok: true; result: unknown } | { ok: false; message: string; exitCode: number };

export interface TerminalSize {
  cols: number;
  rows: number;
}

/** A full description of how to run the agent. It holds secrets, so it lives only in memory. */
export interface Launch {
  command: string;
  args: string[];
  env: Record<string, string>;
}

/** What a host must know about its session. A replacement host starts from this alone. */
export interface Handover {
  sessionId: string;
  tool: string;
  cwd: string;
  headless: boolean;
  record: LaunchRecord;
  /** Set when the daemon still has the real launch in memory, as for a worker it starts itself. */
  launch: Launch | null;
  conversationId: string | null;
  cursor: number;
  stopId: string | null;
  /** The agent of the host that was lost, if it was running. */
  orphan: ProcessIdentity | null;
}

export interface DeliveryOrder {
  id: string;
  text: string;
  /** It answers a stop, so only the stopped conversation will do. */
  afterStop: boolean;
  login: string | null;
  lostAttempt: boolean;
  /** A host has sent it already, so it is only to be watched. */
  sent: boolean;
}

export interface SessionGlance {
  label: string;
  status: Status;
  resetAt: number | null;
  resetSource: ResetSource | null;
  reason: string | null;
  /** A person quit during the wait, which can still be kept. */
  canKeep: boolean;
  /** The reset has come, and `--ask` is waiting for a yes. */
  asks: boolean;
}

/** The whole of what the daemon wants of a host. Sending it again changes nothing, so a crash needs no replay. */
export interface Orders {
  /** The last signal that these orders take into account. */
  seen: number;
  /** Stay, with the environment in memory, even though the agent has ended. */
  keep: boolean;
  terminate: boolean;
  delivery: DeliveryOrder | null;
  disarmStopId: string | null;
  glance: SessionGlance;
}

export type ToHost =
  | { type: 'link'; version: number; after: number; handover: Handover }
  | { type: 'orders'; orders: Orders }
  | { type: 'goodbye' }
  | { type: 'launch'; version: number; launch: Launch; size: TerminalSize; attach: boolean }
  | { type: 'attach'; version: number; size: TerminalSize; env: Record<string, string> }
  | { type: 'resize'; size: TerminalSize }
  | { type: 'signal'; signal: NodeJS.Signals }
  | { type: 'inputEnded' }
  | { type: 'detach' }
  | { type: 'wake' }
  | { type: 'peek'; version: number }
  | { type: 'hook'; version: number; name: string; payload: unknown };

export type FromHost =
  | { type: 'linked'; process: ProcessIdentity }
  | { type: 'signals'; signals: NumberedSignal[] }
  | { type: 'started' }
  | { type: 'refused'; message: string; fault?: DeliveryFault }
  | { type: 'glance'; glance: SessionGlance }
  | { type: 'suspended' }
  /** The terminal is the client's again. */
  | { type: 'released'; why: 'detached' | 'replaced' }
  /** `glance` is null when no daemon has answered for the exit. */
  | { type: 'exited'; code: number; signal: number; stopped: boolean; glance: SessionGlance | null }
  | { type: 'screen'; lines: string[] }
  | { type: 'hookReply'; output: string };
