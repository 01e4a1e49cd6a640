import { ROUTINE_EVENTS } from '@acca/protocol/events';
import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Trace, TraceStep } from '../../inspector/trace';
import { Chart } from './chart';
import { Detail } from './detail';
import { StepList } from './step-list';

const KEY_MOVES: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** A turn that is accepted with no stop before it moves nothing, and every turn has one. */
const QUIET_EVENTS = [...ROUTINE_EVENTS, 'turn.accepted'];

function isNotable({ type, before, after, mismatch }: TraceStep): boolean {
  return !QUIET_EVENTS.includes(type) || before !== after || mismatch !== null;
}

export function Stepper({ trace }: { trace: Trace }): VNode {
  const [showsRoutine, setShowsRoutine] = useState(false);
  /** Null follows the latest step. */
  const [pinnedSeq, setPinnedSeq] = useState<number | null>(null);
  const steps = useMemo(
    () => trace.steps.filter((step) => showsRoutine || isNotable(step)),
    [trace.steps, showsRoutine],
  );
  const last = steps.length - 1;
  const index =
    pinnedSeq === null
      ? last
      : Math.max(
          0,
          steps.findLastIndex(({ seq }) => seq <= pinnedSeq),
        );
  const step = steps[index];
  const goTo = useCallback(
    (wanted: number): void => setPinnedSeq(wanted >= last ? null : (steps[Math.max(0, wanted)]?.seq ?? null)),
    [steps, last],
  );
  // Times only need to know which day it is, and a value that stays put spares the list a redraw at each poll.
  const now = new Date(trace.generatedAt).setHours(0, 0, 0, 0);
  const mismatches = steps.flatMap(({ mismatch }, position) => (mismatch ? position : []));
  const omitted = trace.stepCount - trace.steps.length;

  const list = useMemo(
    () => <StepList steps={steps} selected={step} now={now} onSelect={goTo} />,
    [steps, step, now, goTo],
  );

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const move = KEY_MOVES[event.key];
      const scrolls = (event.target as Element).closest('.detail, .diagram');
      if (move === undefined || scrolls || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      goTo(index + move);
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });

  return (
    <main>
      <Chart steps={trace.steps} step={step} />
      <section class="card timeline" aria-label="Timeline">
        <div class="controls">
          <button type="button" onClick={() => goTo(index - 1)} aria-disabled={index <= 0}>
            Back
          </button>
          <button type="button" onClick={() => goTo(index + 1)} aria-disabled={index === last}>
            Next
          </button>
          <button type="button" onClick={() => goTo(last)} aria-disabled={index === last}>
            Latest
          </button>
          {mismatches.length > 0 && (
            <button type="button" onClick={() => goTo(mismatches.find((at) => at > index) ?? mismatches[0] ?? 0)}>
              Next mismatch
            </button>
          )}
          <span class="muted position">
            {index + 1} of {steps.length}
          </span>
          <label>
            <input type="checkbox" checked={showsRoutine} onChange={() => setShowsRoutine(!showsRoutine)} /> Routine
            events
          </label>
        </div>
        {omitted > 0 && (
          <p class="muted omitted">
            {omitted} earlier steps were replayed but are not shown. To see them: <code>acca inspect --text</code>
          </p>
        )}
        {list}
      </section>
      {step && <Detail trace={trace} step={step} now={now} />}
    </main>
  );
}
