import type { ComponentChildren, VNode } from 'preact';
import { formatChange, formatValue, type PublicContext, type Trace, type TraceStep } from '../../inspector/trace';
import { Notice, Sentence } from '../parts';

export function Detail({ trace, step, now }: { trace: Trace; step: TraceStep; now: number }): VNode {
  const { transition } = step;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which needs the focus
    <section class="card detail" aria-label="Selected step" tabIndex={0}>
      <h2>
        <Sentence text={step.text} />
      </h2>
      {step.mismatch && (
        <Notice tone="bad" title="Mismatch.">
          {step.mismatch}
        </Notice>
      )}
      {step.ignored && (
        <Notice tone="quiet" title="Ignored.">
          {step.ignored}
        </Notice>
      )}
      <dl>
        <Fact name="Event">
          <code>{step.type}</code> <span class="muted">#{step.seq}</span>
        </Fact>
        <Fact name="Sent by">{step.actor}</Fact>
        <Fact name="State">
          {step.before === step.after ? `stays ${step.after}` : `${step.before ?? 'start'} → ${step.after}`}
        </Fact>
        {transition?.guard && <Fact name="Guard">{transition.guard}</Fact>}
        {transition && transition.actions.length > 0 && <Fact name="Actions">{transition.actions.join(', ')}</Fact>}
      </dl>
      {step.changes.length === 0 ? (
        <p class="muted">{step.before === null ? 'The context begins here.' : 'The context did not change.'}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>Context</th>
              <th>Before</th>
              <th>After</th>
            </tr>
          </thead>
          <tbody>
            {step.changes.map((change) => (
              <tr key={change.field}>
                <th scope="row">{change.field}</th>
                <td class="muted">{formatChange(change, now)[0]}</td>
                <td>{formatChange(change, now)[1]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <details>
        <summary>Whole context after this step</summary>
        <dl>
          {Object.entries(contextAfter(trace, step)).map(([field, value]) => (
            <Fact key={field} name={field}>
              {formatValue(value, now)}
            </Fact>
          ))}
        </dl>
      </details>
    </section>
  );
}

function Fact({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <>
      <dt class="muted">{name}</dt>
      <dd>{children}</dd>
    </>
  );
}

/** The last context, with the changes of the later steps undone. */
function contextAfter({ context, steps }: Trace, step: TraceStep): PublicContext {
  const later = steps.filter(({ seq }) => seq > step.seq).flatMap(({ changes }) => changes);
  return { ...context, ...Object.fromEntries(later.reverse().map(({ field, from }) => [field, from])) };
}
