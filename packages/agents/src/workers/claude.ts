import { asObject, asText } from '../json';
import { flagFor, recordsOf, unlessGiven, type WorkerDialect } from './contract';

/** What a worker's brief points it to. None of these runs anything or starts other work. */
const OWN_COMMANDS = ['report', 'handoff', 'brief', 'inbox', 'task show', 'rule export'].map(
  (words) => `Bash(acca ${words}:*)`,
);

export const claudeWorker: WorkerDialect = {
  efforts: ['low', 'medium', 'high', 'xhigh', 'max'],
  flags: ({ model, effort, mayEdit, args }) => [
    ...['-p', '--output-format', 'stream-json', '--verbose'],
    ...['--allowedTools', OWN_COMMANDS.join(',')],
    ...unlessGiven(args, ['--permission-mode'], ['--permission-mode', mayEdit ? 'acceptEdits' : 'dontAsk']),
    ...args,
    ...flagFor('--model', model),
    ...flagFor('--effort', effort),
  ],
  read({ stdout }) {
    const results = recordsOf(stdout).filter(({ type }) => type === 'result');
    const denials = results.flatMap((result) => Object.values(asObject(result.permission_denials)));
    return {
      lastMessage: asText(results.at(-1)?.result),
      denied: denials.map(describeDenial),
    };
  },
};

/** In the form of a permission rule, so that the owner sees what to allow. */
function describeDenial(denial: unknown): string {
  const { tool_name, tool_input } = asObject(denial);
  const { command, file_path, url } = asObject(tool_input);
  const target = asText(command ?? file_path ?? url);
  return `${asText(tool_name)}${target && `(${target})`}`;
}
