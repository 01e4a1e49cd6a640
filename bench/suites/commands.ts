import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { supervisedSessions } from '@acca/store/sessions';
import { ACCA } from '../../test/support/sandbox';
import { SimulatedSandbox } from '../../test/support/simulated';
import { until } from '../../test/support/until';
import { fillStore } from '../large-store';
import { medians, percentile, type Suite } from '../measure';
import { runNode } from '../run-node';

const ROUNDS = 21;
const OPEN = ['open', 'second', 'third'];
const STORES = { small: { sessions: 10, events: 1000 }, large: { sessions: 10_000, events: 1_000_000 } };

const COMMANDS: [args: string[], goal?: string][] = [
  [['--version']],
  [['status'], '2×'],
  [['status', '--json'], '2×'],
  [['status', '--all']],
  [['log']],
  [['log', 's7']],
  [['log', '--since', '1d', '--json']],
  [['peek', 'open']],
  [['inspect', 's7', '--text']],
  [['explain', '--tool', 'claude']],
  [['config']],
];

function timed(box: SimulatedSandbox, args: string[]): () => void {
  return () => runNode(box, args, "You've hit your 5-hour limit · resets 2pm (UTC)");
}

/** From the start of `acca run` to the agent's first instruction, which writes the time. */
async function untilAgentStarts(box: SimulatedSandbox): Promise<number[]> {
  const [agent, stamp] = [join(box.folder('agent'), 'claude'), join(box.root, 'started')];
  writeFileSync(agent, `#!/bin/sh\ndate +%s%N > '${stamp}'\n`, { mode: 0o755 });
  const samples: number[] = [];
  const baselines: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const began = performance.timeOrigin + performance.now();
    await box.terminal(['run', agent]).exited;
    samples.push(Number(readFileSync(stamp, 'utf8')) / 1e6 - began);
    await until('its host to be seen off', () => box.read(supervisedSessions)?.length === OPEN.length);
    baselines.push(...(await medians(1, timed(box, ['-e', '0']))));
  }
  return [samples, baselines].map((times) => percentile(times, 0.5));
}

const suite: Suite = async (report) => {
  for (const [size, contents] of Object.entries(STORES)) {
    const box = new SimulatedSandbox();
    try {
      fillStore(box.state, contents);
      for (const name of OPEN) await box.detached(['--name', name, 'simulated']);
      for (const [args, goal] of COMMANDS) {
        const [value = 0, node = 0] = await medians(ROUNDS, timed(box, [ACCA, ...args]), timed(box, ['-e', '0']));
        report({
          what: `acca ${args.join(' ')}, ${size} store`,
          value,
          unit: 'ms',
          baseline: { what: 'node -e 0', value: node },
          goal,
        });
      }
      const [value = 0, node = 0] = await untilAgentStarts(box);
      report({
        what: `acca run until the agent starts, ${size} store`,
        value,
        unit: 'ms',
        baseline: { what: 'node -e 0', value: node },
        goal: '4×',
      });
    } finally {
      await box.dispose();
    }
  }
};

export default suite;
