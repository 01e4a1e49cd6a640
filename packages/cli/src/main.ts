import { explainFault } from '@acca/platform/faults';
import { codeOf } from '@acca/protocol/errors';
import { ROUTES, TOPICS } from './catalog';
import { warn } from './output';
import { runProgram } from './program';

async function main(args: string[]): Promise<number> {
  try {
    const [first = ''] = args;
    if (/^--(host|cwd)(=|$)/.test(first)) return await (await import('./remote/forward')).runElsewhere(args);
    const command = first.startsWith('--relayed') ? (await import('./remote/receive')).receive(args) : args;
    return await runProgram(ROUTES, TOPICS, command);
  } catch (error) {
    const { message, exitCode } = explainFault(error);
    warn(message);
    return exitCode;
  }
}

// A reader such as `head` may leave early.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : 1));

void main(process.argv.slice(2)).then((exitCode) => {
  process.exitCode = exitCode;
});
