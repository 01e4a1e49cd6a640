import { type Evidence, shortCommit } from '@acca/protocol/team';
import { describeEvidence } from './evidence-text';

/**
 * The result that stands for each check on one commit, given all of them oldest first. The latest does, except that a
 * clean tree outranks a dirty one, and then a run outranks a declaration. Any clean failure ends a pass.
 */
export function standingResults(onCommit: Evidence[]): Evidence[] {
  const rank = ({ dirty, declared }: Evidence): number => (dirty ? 0 : 2) + (declared ? 0 : 1);
  const standing = new Map<string, Evidence>();
  for (const later of onCommit) {
    const earlier = standing.get(later.check);
    const contradictsAPass = later.result === 'failed' && !later.dirty && earlier?.result === 'passed';
    if (!earlier || contradictsAPass || rank(later) >= rank(earlier)) standing.set(later.check, later);
  }
  return [...standing.values()];
}

/** What the evidence does not show about a commit. `ofCards` is all that was ever recorded for the merged cards. */
export function evidenceGaps(commit: string, standing: Evidence[], ofCards: Evidence[]): string[] {
  const checked = new Set(standing.map(({ check }) => check));
  const elsewhere = new Map(ofCards.filter(({ check }) => !checked.has(check)).map((one) => [one.check, one]));
  const gaps = [
    ...standing.filter(({ result, dirty }) => result !== 'passed' || dirty).map(describeEvidence),
    ...[...elsewhere.values()].map((one) => `not run on ${shortCommit(commit)}, only ${describeEvidence(one)}`),
  ];
  return standing.length === 0 && gaps.length === 0 ? [`no check was recorded on ${shortCommit(commit)}`] : gaps;
}
