import { it } from 'vitest';
import { runTrial } from '../chaos/trial';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

it.concurrent.for(SEEDS)(
  'a kill at the point of seed %i loses and doubles nothing',
  { timeout: 120_000 },
  async (seed, { expect }) => {
    expect(await runTrial(seed)).toMatchObject({ faults: [], story: '' });
  },
);
