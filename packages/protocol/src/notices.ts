export const NOTICE_KINDS = [
  'limit',
  'resumed',
  'blocked',
  'failed',
  'ask',
  'permission',
  'soon',
  'card',
  'queue',
  'approval',
  'receipt',
] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

/** A button. It names a declared command, which meets the same guards as when it is typed. */
export interface NoticeAction {
  label: string;
  command: string;
  input: Record<string, unknown>;
}

/** Something that the owner should hear of. Apart from `folder`, it holds only what the public view does. */
export interface Notice {
  at: number;
  kind: NoticeKind;
  /** Notices of one kind and group, such as an account, can share a message. Never shown. */
  group: string;
  /** The session, card or account that it is about. */
  subject: string;
  /** The last name of the session's folder. */
  folder: string | null;
  text: string;
  actions: NoticeAction[];
  /** The one channel that it is for, or null for all. */
  only: string | null;
}

export interface StoredNotice extends Notice {
  id: number;
}

export interface ChannelHealth {
  name: string;
  ok: boolean;
  /** The cause and the next step. */
  problem: string | null;
  failingSince: string | null;
  /** Notices that have yet to leave. */
  waiting: number;
}
