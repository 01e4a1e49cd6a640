import { setTimeout as delay } from 'node:timers/promises';
import { AGENTS_BIN, CLAUDE_READY, ClaudeSandbox } from '../../test/support/claude';
import { kill } from '../../test/support/sandbox';
import { until } from '../../test/support/until';
import { percentile, type Suite } from '../measure';

const ROUNDS = 20;
const BUILT_IN_ROUNDS = 5;
const LIMIT_SECONDS = 2;

/** Claude Code alone, left to its own auto-continue. */
async function builtIn(): Promise<number> {
  const box = await new ClaudeSandbox().prepare();
  try {
    const window = box.window(`${AGENTS_BIN}/claude`, []);
    await window.shows(CLAUDE_READY);
    box.provider.set('limit', 10);
    await window.submit('the task');
    return (await until('its own continuation', () => box.provider.served[0], 240_000)).at - box.provider.reset;
  } finally {
    await box.dispose();
  }
}

async function underAcca(isKilled: boolean, detections: number[]): Promise<number> {
  const box = await new ClaudeSandbox().prepare();
  try {
    box.provider.set('limit', LIMIT_SECONDS);
    await box.ok(['run', '--detach', 'claude', 'the task']);
    // From the provider's refusal, which comes before any signal that the agent gives.
    detections.push((await box.sees('stop.confirmed')).at - (box.provider.turns[0]?.at ?? 0));
    if (isKilled) await kill(box.session()?.agentProcess);
    return (await until('the resume', () => box.provider.served[0])).at - box.provider.reset;
  } finally {
    await box.dispose();
  }
}

const suite: Suite = async (report) => {
  const builtIns = Promise.all(
    Array.from({ length: BUILT_IN_ROUNDS }, (_, index) => delay(index * 2000).then(builtIn)),
  );
  await delay(BUILT_IN_ROUNDS * 2000);
  const [live, revived, detections]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    live.push(await underAcca(false, detections));
    revived.push(await underAcca(true, detections));
  }
  const baseline = { what: "Claude Code's own, median", value: percentile(await builtIns, 0.5) };
  const p95 = (samples: number[]) => ({ value: percentile(samples, 0.95), unit: 'ms' });
  report({ what: 'Reset to request, live Claude Code, p95', ...p95(live), baseline, goal: '3000 ms, 0.05×' });
  report({ what: 'Reset to request, revived Claude Code, p95', ...p95(revived), baseline, goal: '6000 ms' });
  report({ what: "Provider's refusal to stop recorded, p95", ...p95(detections), goal: '250 ms' });
};

export default suite;
