import { CodexSandbox } from '../../test/support/codex';
import type { OpenAISandbox } from '../../test/support/openai-sandbox';
import { OpenCodeSandbox } from '../../test/support/opencode';
import { until } from '../../test/support/until';
import { percentile, type Suite } from '../measure';

const ROUNDS = 20;

/** Long enough for OpenCode to use its retries up. */
const LIMIT_SECONDS = 3;

/** From each reset to the next request, in one session whose agent stays at its prompt. */
async function delaysOf(box: OpenAISandbox): Promise<number[]> {
  try {
    const id = (await box.ok(['run', '--detach', box.agent])).trim();
    const delays: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      box.provider.set('limit', LIMIT_SECONDS);
      await box.ok(['send', id, 'the task']);
      const resume = await until(
        () => `the resume in:\n${box.story()}`,
        () => box.provider.served[round],
        90_000,
      );
      if (resume.prompt === 'the task')
        throw new Error('The agent outlasted the limit by itself. Run this on an idle machine.');
      delays.push(resume.at - box.provider.reset);
      await box.reaches('RESUMED');
    }
    return delays;
  } finally {
    await box.dispose();
  }
}

const suite: Suite = async (report) => {
  const agents = {
    Codex: () => new CodexSandbox().prepare(),
    OpenCode: async () => (await new OpenCodeSandbox().prepare()).hurryRetries(),
  };
  for (const [name, prepare] of Object.entries(agents)) {
    const value = percentile(await delaysOf(await prepare()), 0.95);
    report({ what: `Reset to request, live ${name}, p95`, value, unit: 'ms', goal: '3000 ms' });
  }
};

export default suite;
