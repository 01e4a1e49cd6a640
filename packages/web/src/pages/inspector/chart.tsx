import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TraceStep } from '../../inspector/trace';

/** The server's drawing of the machine, marked as it stood after `step`. */
export function Chart({ steps, step }: { steps: TraceStep[]; step: TraceStep | undefined }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [isEnlarged, setIsEnlarged] = useState(false);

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
    centreOn(frame.current, frame.current?.querySelector('.node.current'));
  }, [steps, step, isEnlarged]);

  return (
    <section class="card chart" aria-label="State chart">
      <div class="controls">
        <ul class="key muted" aria-hidden="true">
          <li>
            <i class="current" /> this step
          </li>
          <li>
            <i class="taken" /> taken
          </li>
          <li>
            <i /> not taken
          </li>
        </ul>
        <button type="button" onClick={() => setIsEnlarged(!isEnlarged)}>
          {isEnlarged ? 'Fit' : 'Enlarge'}
        </button>
      </div>
      <div
        ref={frame}
        class={isEnlarged ? 'diagram enlarged' : 'diagram'}
        role="img"
        aria-label={`The session's state chart, in the state ${step?.after}`}
      />
    </section>
  );
}

function partsOf({ after, transition }: TraceStep): string[] {
  return [`state:${after}`, `arrow:${transition?.arrow}`];
}

function centreOn(frame: Element | null, state: Element | null | undefined): void {
  if (!frame || !state) return;
  const [outer, inner] = [frame.getBoundingClientRect(), state.getBoundingClientRect()];
  frame.scrollBy(
    inner.x - outer.x + (inner.width - outer.width) / 2,
    inner.y - outer.y + (inner.height - outer.height) / 2,
  );
}
