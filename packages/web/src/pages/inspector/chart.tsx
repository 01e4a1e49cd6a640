import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TraceStep } from '../../inspector/trace';

/** The server's drawing of the machine, marked as it stood after `step`. */
export function Chart({ steps, step }: { steps: TraceStep[]; step: TraceStep | undefined }): VNode {
  const frame = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    frame.current?.append((document.getElementById('chart') as HTMLTemplateElement).content);
  }, []);

  useLayoutEffect(() => {
    const taken = new Set(steps.filter(({ seq }) => seq <= (step?.seq ?? 0)).flatMap(partsOf));
    const current = step ? partsOf(step) : [];
    for (const part of frame.current?.querySelectorAll('.node, .edge') ?? []) {
      part.classList.toggle('taken', taken.has(part.id));
      part.classList.toggle('current', current.includes(part.id));
    }
    showSideways(frame.current, frame.current?.querySelector('.node.current'));
  }, [steps, step]);

  return (
    <section class="card chart" aria-label="State chart">
      <div ref={frame} class="diagram" role="img" aria-label={`The session's state chart, in the state ${step?.after}`} />
      <ul class="key muted" aria-hidden="true">
        <li>
          <i class="current" /> this step
        </li>
        <li>
          <i class="taken" /> taken so far
        </li>
        <li>
          <i /> not taken
        </li>
      </ul>
    </section>
  );
}

function partsOf({ after, transition }: TraceStep): string[] {
  return [`state:${after}`, `arrow:${transition?.arrow}`];
}

/** On a phone the chart is wider than its frame. */
function showSideways(frame: Element | null, state: Element | null | undefined): void {
  if (!frame || !state) return;
  const middle = ({ left, width }: DOMRect): number => left + width / 2;
  frame.scrollLeft += middle(state.getBoundingClientRect()) - middle(frame.getBoundingClientRect());
}
