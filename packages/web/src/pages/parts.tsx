import type { Status } from '@acca/protocol/session';
import { formatLocalTime } from '@acca/protocol/time';
import type { ComponentChildren, VNode } from 'preact';

export type Tone = 'good' | 'wait' | 'bad' | 'quiet';

/** Each tone has a shape of its own, so that none depends on colour. */
const SHAPES: Record<Tone, string> = {
  good: 'M6 1.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9',
  wait: 'M2 1.5h3v9H2zm5 0h3v9H7z',
  bad: 'M6 1l5.5 10H.5z',
  quiet: 'M2 2h8v8H2zm1.5 1.5v5h5v-5z',
};

const TONES: Record<Status, Tone> = {
  RUNNING: 'good',
  RESUMED: 'good',
  LIMIT_HIT: 'wait',
  WAITING: 'wait',
  BLOCKED: 'bad',
  FAILED: 'bad',
  EXITED: 'quiet',
};

export function Mark({ tone }: { tone: Tone }): VNode {
  return (
    <svg class={`mark ${tone}`} viewBox="0 0 12 12" aria-hidden="true">
      <path d={SHAPES[tone]} />
    </svg>
  );
}

export function Badge({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode {
  return (
    <span class={`badge ${tone}`}>
      <Mark tone={tone} />
      {children}
    </span>
  );
}

export function StatusBadge({ status }: { status: Status }): VNode {
  return <Badge tone={TONES[status]}>{status[0] + status.slice(1).toLowerCase().replace('_', ' ')}</Badge>;
}

export function Brand({ page }: { page: string }): VNode {
  return (
    <span class="brand">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <rect width="24" height="24" rx="6" />
        <path d="M6 7h3v10H6zm5 0 8 5-8 5z" />
      </svg>
      acca <span class="muted">{page}</span>
    </span>
  );
}

export function Notice({ tone, title, children }: { tone: Tone; title: string; children: string }): VNode {
  return (
    <p class={`notice ${tone}`} role="alert">
      <Mark tone={tone} />
      <span>
        <strong>{title}</strong> <Sentence text={children} />
      </span>
    </p>
  );
}

export function StaleNotice({ fault, since }: { fault: string; since?: string }): VNode {
  const title = since
    ? `Not updated since ${formatLocalTime(Date.parse(since), Date.now(), { seconds: true })}.`
    : 'No data.';
  return (
    <Notice tone="wait" title={title}>
      {fault}
    </Notice>
  );
}

/** A sentence of acca's, with the command that ends it set as code. */
export function Sentence({ text }: { text: string }): VNode {
  const start = text.search(/(?<=: )acca /);
  if (start < 0) return <span>{text}</span>;
  return (
    <span>
      {text.slice(0, start)}
      <code>{text.slice(start)}</code>
    </span>
  );
}

export function Time({ at, now, seconds }: { at: string; now: number; seconds?: boolean }): VNode {
  return <time dateTime={at}>{formatLocalTime(Date.parse(at), now, { seconds })}</time>;
}
