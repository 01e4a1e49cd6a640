/** One line of the report. A baseline is measured in the same run, so that the ratio carries to other machines. */
export interface Figure {
  what: string;
  value: number;
  unit: string;
  baseline?: { what: string; value: number };
  goal?: string;
}

/** Each file in `suites/` exports one as its default. */
export type Suite = (report: (figure: Figure) => void) => Promise<void>;

export function percentile(samples: number[], fraction: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(fraction * sorted.length) - 1)] ?? Number.NaN;
}

/** The median time in milliseconds of each piece of work. They take turns, so that all meet the same load. */
export async function medians(rounds: number, ...works: (() => unknown)[]): Promise<number[]> {
  const samples = works.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) {
      const began = performance.now();
      await work();
      samples[index]?.push(performance.now() - began);
    }
  }
  return samples.map((times) => percentile(times, 0.5));
}
