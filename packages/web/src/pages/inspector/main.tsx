import { labelOf } from '@acca/protocol/session';
import { SECOND } from '@acca/protocol/time';
import { render, type VNode } from 'preact';
import { isFaithful, PAGE_STEPS, type Trace, verdictOf } from '../../inspector/trace';
import { Badge, Brand, Notice, Sentence, StaleNotice, StatusBadge, Time } from '../parts';
import { type Feed, poll } from '../poll';
import { Stepper } from './stepper';

const saved = JSON.parse(document.getElementById('data')?.textContent ?? 'null') as Trace | null;

function Inspector({ data, fault }: Feed<Trace>): VNode {
  return (
    <>
      <header class="top">
        <Brand page="inspector" />
        {data && isFaithful(data) && <span class="muted verdict">{verdictOf(data)}</span>}
        {data && !fault ? <Source trace={data} /> : <Badge tone="wait">Not connected</Badge>}
      </header>
      {data && (
        <div class="top">
          <h1>{labelOf(data.session)}</h1>
          <span class="muted">{data.session.tool}</span>
          <StatusBadge status={data.session.status} />
          <Sentence text={data.session.next} />
        </div>
      )}
      {fault && <StaleNotice fault={fault} since={data?.generatedAt} />}
      {data && !isFaithful(data) && (
        <Notice tone="bad" title="Mismatch.">
          {verdictOf(data)}
        </Notice>
      )}
      {data && <Stepper trace={data} />}
    </>
  );
}

function Source({ trace }: { trace: Trace }): VNode {
  if (saved) {
    return (
      <Badge tone="quiet">
        Saved by acca {trace.version}, <Time at={trace.generatedAt} now={0} />
      </Badge>
    );
  }
  if (trace.ended) return <Badge tone="quiet">Replay</Badge>;
  return trace.daemonRunning ? <Badge tone="good">Live</Badge> : <Badge tone="bad">Daemon not running</Badge>;
}

function show(feed: Feed<Trace>): void {
  if (feed.data) document.title = `${labelOf(feed.data.session)} · acca inspector`;
  render(<Inspector {...feed} />, document.getElementById('app') as HTMLElement);
}

function withNewSteps(last: Trace, fresh: Trace): Trace {
  // Another session is served here now, or the store was restored: the steps so far are not part of this trace.
  const goesOn = fresh.session.id === last.session.id && fresh.stepCount >= last.stepCount;
  if (!goesOn) location.reload();
  return { ...fresh, steps: fresh.steps.length > 0 ? [...last.steps, ...fresh.steps].slice(-PAGE_STEPS) : last.steps };
}

if (saved) show({ data: saved, fault: null });
else {
  void poll<Trace>({
    command: `acca inspect --port ${location.port}`,
    everyMs: SECOND,
    url: (last) => `/api/trace?after=${last?.steps.at(-1)?.seq ?? 0}`,
    merge: withNewSteps,
    show,
  });
}
