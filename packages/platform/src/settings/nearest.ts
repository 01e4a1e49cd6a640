const MAX_COMPARED_LENGTH = 80;

/** The candidate that takes the fewest edits to reach, whatever the letter case. */
export function nearest(typed: string, candidates: string[]): string | undefined {
  const distances = candidates.map((candidate) => editDistance(typed, candidate));
  return candidates[distances.indexOf(Math.min(...distances))];
}

export function editDistance(from: string, to: string): number {
  const [source, target] = [from, to].map((text) => [...text.toLowerCase().slice(0, MAX_COMPARED_LENGTH)]) as [
    string[],
    string[],
  ];
  let above = Array.from({ length: target.length + 1 }, (_, column) => column);
  for (const [row, letter] of source.entries()) {
    const costs = [row + 1];
    for (const [column, other] of target.entries()) {
      const replaced = (above[column] ?? 0) + Number(letter !== other);
      costs.push(Math.min(replaced, (above[column + 1] ?? 0) + 1, (costs[column] ?? 0) + 1));
    }
    above = costs;
  }
  return above.at(-1) ?? 0;
}
