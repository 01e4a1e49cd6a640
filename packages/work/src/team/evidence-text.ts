import { type Batch, type Evidence, shortCommit } from '@acca/protocol/team';
import { oneLine } from '@acca/protocol/text';

export function describeEvidence({ result, check, commit, dirty, declared, source, author }: Evidence): string {
  const origin = declared ? `, declared by ${author}${source ? ` from ${source}` : ''}` : '';
  const tree = dirty ? ' with uncommitted changes' : '';
  return oneLine(`${result.replace('-', ' ')} on ${shortCommit(commit)}${tree}${origin}: ${check}`);
}

/** A heading, and then a line for each result, gap and figure. */
export function describeBatch(batch: Batch): [string, ...string[]] {
  const { id, cards, base, commit, author, gaps, why, decision, metrics } = batch;
  return [
    `Batch ${id}: ${cards.join(', ')} merged as ${shortCommit(base)}..${shortCommit(commit)}, recorded by ${author}`,
    ...batch.evidence.map(describeEvidence).filter((line) => !gaps.includes(line)),
    ...gaps.map((gap) => `gap: ${gap}`),
    ...(why === null ? [] : [`reason: ${why}`]),
    ...(decision === null ? [] : [`approved decision: ${decision}`]),
    ...Object.entries(metrics).map(([name, value]) => `metric: ${name} = ${value}`),
  ];
}
