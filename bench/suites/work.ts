import { ACCA } from '../../test/support/sandbox';
import { TeamSandbox } from '../../test/support/team';
import { medians, percentile, type Suite } from '../measure';
import { runNode } from '../run-node';

const ROUNDS = 15;
const WAITS = 10;
const GOALS = new Map([
  [1000, '2.5×'],
  [10_000, '3×'],
]);
const TEXT = 'Port the remaining login and logout tests to the new session store, and remove the token helpers';

const suite: Suite = async (report) => {
  const box = new TeamSandbox();
  const node = (...args: string[]): void => runNode(box, args);
  try {
    await box.ok(['handoff', TEXT, '--next', TEXT, '--keep', 'No schema changes', '--verify', 'npm test']);
    let cards = 0;
    for (const [size, goal] of GOALS) {
      // All stay open, which is the worst case. One in ten is in review, and each depends on another.
      for (; cards < size; cards++) {
        await box.request('task add', { text: TEXT, id: `c${cards}`, after: cards > 0 ? [`c${cards - 1}`] : [] });
        if (cards % 10 === 0) await box.request('task set', { card: `c${cards}`, status: 'ready-for-review' });
      }
      for (const command of ['brief', 'task']) {
        const [bare = 0, value = 0] = await medians(
          ROUNDS,
          () => node('-e', '0'),
          () => node(ACCA, ...command.split(' ')),
        );
        const what = `acca ${command}, ${size.toLocaleString('en')} open cards`;
        report({ what, value, unit: 'ms', baseline: { what: 'node -e 0', value: bare }, goal });
      }
    }
    report({ what: 'size of the brief', value: Buffer.byteLength(await box.ok(['brief'])), unit: 'B', goal: '1024 B' });

    const delays = { outcome: [] as number[], exit: [] as number[] };
    for (let round = 0; round < WAITS; round++) {
      await box.request('task add', { text: 'SLOW 0.5', id: `w${round}` });
      await box.ok(['dispatch', `w${round}`, '--agent', 'simulated', '--wait']);
      const now = Date.now();
      delays.outcome.push(now - (box.eventsOf('attempt.ended').at(-1)?.at ?? 0));
      delays.exit.push(now - (box.eventsOf('process.exited').at(-1)?.at ?? 0));
    }
    report({
      what: 'acca wait ends after the outcome',
      value: percentile(delays.outcome, 0.5),
      unit: 'ms',
      goal: '200 ms',
    });
    report({ what: "acca wait ends after the worker's exit", value: percentile(delays.exit, 0.5), unit: 'ms' });
  } finally {
    await box.dispose();
  }
};

export default suite;
