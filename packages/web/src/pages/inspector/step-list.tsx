import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TraceStep } from '../../inspector/trace';
import { Badge, Time } from '../parts';

interface Props {
  steps: TraceStep[];
  selected: TraceStep | undefined;
  now: number;
  onSelect(index: number): void;
}

export function StepList({ steps, selected, now, onSelect }: Props): VNode {
  const list = useRef<HTMLDivElement>(null);

  // scrollIntoView would also move the page, which on a phone is being read elsewhere.
  useLayoutEffect(() => {
    const box = list.current;
    const row = document.getElementById(`step-${selected?.seq}`);
    if (!box || !row) return;
    box.scrollTop = Math.min(
      row.offsetTop,
      Math.max(box.scrollTop, row.offsetTop + row.offsetHeight - box.clientHeight),
    );
  }, [selected, steps.length]);

  return (
    <div
      ref={list}
      class="steps"
      role="listbox"
      tabIndex={0}
      aria-label="Steps"
      aria-activedescendant={`step-${selected?.seq}`}
    >
      {steps.map((step, index) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the stepper takes the keys for the whole page
        <div
          key={step.seq}
          id={`step-${step.seq}`}
          role="option"
          tabIndex={-1}
          aria-selected={step === selected}
          onClick={() => onSelect(index)}
        >
          <Time at={step.at} now={now} seconds />
          <span class="text">{step.text}</span>
          <Outcome step={step} />
        </div>
      ))}
    </div>
  );
}

function Outcome({ step: { mismatch, ignored, before, after } }: { step: TraceStep }): VNode | null {
  if (mismatch) return <Badge tone="bad">Mismatch</Badge>;
  if (ignored) return <Badge tone="quiet">Ignored</Badge>;
  return before === after ? null : <span class="moved">→ {after?.split('.').at(-1)}</span>;
}
