import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requestLogPath, setProviderState } from '@acca/agents/simulated/provider';
import { callDaemon } from '@acca/platform/daemon-client';
import { sendCommand } from '@acca/protocol/commands/sessions';
import { allSessions } from '@acca/store/sessions';
import { SimulatedSandbox } from '../../test/support/simulated';
import { until } from '../../test/support/until';
import type { Suite } from '../measure';
import { usageOf } from '../processes';

const SESSIONS = 40;
const CYCLES = 5000;
const WARM_CYCLES = 1000;

const answersIn = (profile: string) => readFileSync(requestLogPath(profile), 'utf8').split('"outcome":"ok"').length - 1;

/** A prompt meets a limit of under a second, and acca continues it. */
async function cycle(session: string, profile: string): Promise<void> {
  const answers = answersIn(profile);
  setProviderState(profile, { kind: 'limit', until: 0, lastsMs: 1 });
  await callDaemon(sendCommand, { session, text: 'the task' }, { kind: 'owner', name: 'owner' });
  await until(`the resume of ${session}`, () => answersIn(profile) > answers, 120_000);
}

const suite: Suite = async (report) => {
  const box = new SimulatedSandbox();
  process.env.ACCA_HOME = box.state;
  try {
    box.configure('[resume]\nstagger = "0s"\n');
    const profiles = new Map<string, string>();
    for (let index = 0; index < SESSIONS; index++) {
      const profile = box.folder(`profile-${index}`);
      // Each hook is a process, and the transcript is enough.
      writeFileSync(join(profile, 'settings.json'), '{"disableAllHooks":true}');
      writeFileSync(requestLogPath(profile), '');
      profiles.set(await box.detached(undefined, { env: { SIMULATED_PROFILE: profile } }), profile);
    }
    const sampleAfter = async (cycles: number) => {
      const run = async ([id, profile]: [string, string]) => {
        for (let count = 0; count < cycles / SESSIONS; count++) await cycle(id, profile);
      };
      await Promise.all([...profiles].map(run));
      const hosts = (box.read(allSessions) ?? []).map(({ hostProcess }) => usageOf(hostProcess?.pid));
      const daemon = usageOf(box.daemon()?.pid);
      const total = (key: keyof typeof daemon) => [daemon, ...hosts].reduce((sum, usage) => sum + usage[key], 0);
      return {
        "daemon's memory, MB": daemon.megabytes,
        "a host's memory, MB": (total('megabytes') - daemon.megabytes) / SESSIONS,
        descriptors: total('descriptors'),
        'child processes': total('children'),
      };
    };
    const warm = await sampleAfter(WARM_CYCLES);
    const last = await sampleAfter(CYCLES - WARM_CYCLES);
    for (const [name, value] of Object.entries(last)) {
      const baseline = { what: `after ${WARM_CYCLES}`, value: warm[name as keyof typeof warm] };
      report({ what: `After ${CYCLES} limit cycles, ${name}`, value, unit: '', baseline, goal: 'flat' });
    }
    report({
      what: 'Turns answered',
      value: [...profiles.values()].map(answersIn).reduce((a, b) => a + b),
      unit: '',
      goal: `${CYCLES}`,
    });
  } finally {
    delete process.env.ACCA_HOME;
    await box.dispose();
  }
};

export default suite;
