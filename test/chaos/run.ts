// `npm run chaos -- [COUNT] [FIRST_SEED]`
import { availableParallelism } from 'node:os';
import { runTrial, type Trial } from './trial';

const [count = 500, firstSeed = 1] = process.argv.slice(2).map(Number);
const seeds = Array.from({ length: count }, (_, index) => firstSeed + index);
const trials: Trial[] = [];

async function work(): Promise<void> {
  for (let seed = seeds.shift(); seed !== undefined; seed = seeds.shift()) {
    const trial = await runTrial(seed);
    trials.push(trial);
    if (trial.faults.length > 0)
      console.log(`Seed ${seed}, ${trial.victim} while ${trial.point}: ${trial.faults}\n${trial.story}`);
    if (trials.length % 50 === 0) console.log(`${trials.length} of ${count}`);
  }
}

function tally(label: string, found: string[], kinds = [...new Set(found)].sort()): void {
  console.log(
    `${label}: ${kinds.map((kind) => `${kind} ${found.filter((other) => other === kind).length}`).join(', ')}`,
  );
}

await Promise.all(Array.from({ length: 3 * availableParallelism() }, work));
const faults = trials.flatMap((trial) => trial.faults);
tally(
  'Killed',
  trials.map(({ victim }) => victim),
);
tally(
  'While',
  trials.map(({ point }) => point),
);
tally(`${trials.length} runs`, faults, ['lost', 'doubled', 'event lost', 'agent disturbed']);
process.exitCode = faults.length > 0 ? 1 : 0;
