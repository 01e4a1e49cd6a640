import { existsSync } from 'node:fs';
import { explainFault } from '@acca/platform/faults';
import { configPath } from '@acca/platform/paths';
import { codeOf } from '@acca/protocol/errors';
import { ROUTES, TOPICS } from './catalog';
import { warn } from './output';
import { runProgram } from './program';

async function main(args: string[]): Promise<number> {
  try {
    const [first = ''] = args;
    if (/^--(host|cwd)(=|$)/.test(first)) return await (await import('./remote/forward')).runElsewhere(args);
    if (first.startsWith('--complete=')) {
      const { complete } = await import('./shell/complete');
      return await complete(ROUTES, TOPICS, first.slice('--complete='.length), args.slice(1));
    }
    const command = first.startsWith('--relayed') ? (await import('./remote/receive')).receive(args) : args;
    if (command[0] === 'run' || command[0] === 'status') await mentionBrokenSettings();
    return await runProgram(ROUTES, TOPICS, command);
  } catch (error) {
    const { message, exitCode } = explainFault(error);
    warn(message);
    return exitCode;
  }
}

/** A setting that is silently ignored would be found out only in the morning. */
async function mentionBrokenSettings(): Promise<void> {
  if (!['config.toml', '.env', 'config.toml.txt', '.env.txt'].some((name) => existsSync(configPath(name)))) return;
  const [problem] = (await import('@acca/platform/settings/problems')).settingsProblems();
  if (problem) warn(problem);
}

// A reader such as `head` may leave early.
process.on('uncaughtExceptionMonitor', (error) => codeOf(error) === 'EPIPE' && process.exit(0));

void main(process.argv.slice(2)).then((exitCode) => {
  process.exitCode = exitCode;
});
