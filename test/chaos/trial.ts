import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isRunning } from '@acca/platform/processes';
import { seeded } from '../support/random';
import { kill, signal } from '../support/sandbox';
import { SimulatedSandbox } from '../support/simulated';
import { until } from '../support/until';

const VICTIMS = ['daemon', 'daemon', 'host', 'host', 'daemon and host', 'agent'] as const;

/** Each point is an event of the cycle, and how many milliseconds after it the kill may come. */
const POINTS = {
  stopping: { after: 'process.started', withinMs: 20 },
  waiting: { after: 'reset.estimated', withinMs: 1500 },
  typing: { after: 'probe.finished', withinMs: 250 },
  /** The daemon is frozen once it has given the order, so the host types and nothing is recorded. */
  unrecorded: { after: 'probe.finished', withinMs: 400 },
  confirming: { after: 'delivery.sent', withinMs: 150 },
};

export interface Trial {
  seed: number;
  victim: (typeof VICTIMS)[number];
  point: keyof typeof POINTS;
  /** What went wrong: nothing, if the promises held. */
  faults: ('lost' | 'doubled' | 'event lost' | 'agent disturbed')[];
  story: string;
}

/** One limit cycle with real processes, in which something is killed at a point that the seed chooses. */
export async function runTrial(seed: number): Promise<Trial> {
  const { pick, below } = seeded(seed);
  const victim = pick(VICTIMS);
  const point = pick(Object.keys(POINTS) as Trial['point'][]);
  const box = new SimulatedSandbox();
  try {
    box.refuseOnce(2);
    await box.detached(['simulated', 'the task']);
    await until('the refusal', () => box.requests().length > 0);
    await box.sees(POINTS[point].after);
    const daemon = box.daemon();
    if (point === 'unrecorded') signal(daemon, 'SIGSTOP');
    await delay(below(POINTS[point].withinMs));
    const { hostProcess, agentProcess } = await box.sessionWhere(() => true);
    if (victim === 'agent') await kill(agentProcess);
    await Promise.all([victim.includes('daemon') && kill(daemon), victim.includes('host') && kill(hostProcess)]);
    signal(daemon, 'SIGCONT');
    if (victim === 'daemon and host') await box.ok(['daemon', 'start']);

    await box.sees('turn.accepted', { timeoutMs: 60_000 }).catch(() => {});
    const isDisturbed = victim === 'daemon' && !(agentProcess && isRunning(agentProcess));
    // With the session ended and its host seen off, nothing more can be sent.
    await box.ok(['stop', box.session()?.id ?? '']);
    await box.sessionWhere(({ hostId }) => hostId === null);
    const answers = answersIn(box);
    const faults = [
      answers === 0 && 'lost',
      answers > 1 && 'doubled',
      ['stop.confirmed', 'turn.accepted'].some((type) => box.eventsOf(type).length !== 1) && 'event lost',
      isDisturbed && 'agent disturbed',
    ].filter(Boolean) as Trial['faults'];
    return { seed, victim, point, faults, story: faults.length > 0 ? box.story() : '' };
  } finally {
    await box.dispose();
  }
}

/** Counted in the agent's own records, of every conversation that it has had. */
function answersIn({ profile }: SimulatedSandbox): number {
  const folder = join(profile, 'projects');
  const transcripts = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.jsonl'),
  );
  return transcripts.flatMap((name) => readFileSync(join(folder, name), 'utf8').match(/"model":"simulated"/g) ?? [])
    .length;
}
