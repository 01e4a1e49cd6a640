import { agentNames } from '@acca/agents/registry';
import { type AccaError, usageError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import type { Command, CommanderError } from 'commander';
import type { Route } from './route';

/** Commander's complaint as one line with the next step. `reached` is the commands that it had recognised. */
export function explainUsageFault(error: CommanderError, reached: Command[], routes: Route[]): AccaError {
  const path = reached.map((command) => command.name()).join(' ');
  const { args: [word = ''] = [], commands = [] } = reached.at(-1) ?? {};
  const meant = error.code === 'commander.unknownCommand' && reached.length === 1 && meantBy(word, routes);
  if (meant) return usageError(`Unknown command '${oneLine(word)}'. Did you mean: acca ${meant}`);
  if (/unknown option '--host\b/.test(error.message)) return usageError('--host goes first: acca --host NAME COMMAND');
  const isExcess = error.code === 'commander.excessArguments';
  if (isExcess && commands.length > 0) {
    const names = commands.map((command) => command.name()).join(', ');
    return usageError(
      `${path} has no command '${oneLine(word)}'. Use it alone, or with: ${names}. See: ${path} --help`,
    );
  }
  const cause = oneLine(error.message)
    .replace(/^error: (?:command-argument )?(.)/, (_, first: string) => first.toUpperCase())
    .replace(/(?<![.)])$/, '.');
  return usageError(`${cause}${isExcess ? ' Put quotes around text with spaces.' : ''} See: ${path} --help`);
}

/** What commander's guess by spelling misses: an agent's name, or the first word of a command's. */
function meantBy(word: string, routes: Route[]): string | undefined {
  if (agentNames().includes(word)) return `run ${word}`;
  return routes.find(({ command }) => command.name.startsWith(`${word}-`))?.command.name;
}
