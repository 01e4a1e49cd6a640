import type { Command } from '@acca/protocol/command';
import type { Field } from '@acca/protocol/fields';
import { labelOf, statusOf } from '@acca/protocol/session';
import { oneLine } from '@acca/protocol/text';
import { print } from '../output';
import type { Route, Topics } from '../route';

type Candidate = [word: string, description: string];

/** Prints what could follow the earlier words. A shell is listening, so no fault is ever shown. */
export async function complete(routes: Route[], topics: Topics, word: string, earlier: string[]): Promise<number> {
  const commands = routes.map(({ command }) => command).filter((command) => !command.hidden);
  const candidates = await candidatesFor(commands, topics, word, earlier).catch(() => []);
  const fitting = [...new Map(candidates)].filter(([candidate]) => candidate.startsWith(word));
  print(...fitting.map((candidate) => candidate.map(oneLine).join('\t')));
  return 0;
}

async function candidatesFor(commands: Command[], topics: Topics, word: string, all: string[]): Promise<Candidate[]> {
  if (all.length === 1 && all[0] === '--host') return hosts();
  const earlier = [...all];
  while (['--host', '--cwd'].includes(earlier[0] ?? '')) earlier.splice(0, 2);
  if (earlier.length === 0 && word.startsWith('-')) {
    return [
      ['--host', 'run the command on another machine'],
      ['--version', 'print the version'],
      ['--help', 'show the commands'],
    ];
  }
  const named = commands.map((command) => ({ command, words: command.name.split(' ') }));
  const deeper = named.flatMap(({ words }): Candidate[] => {
    const next = words[earlier.length];
    if (next === undefined || earlier.some((given, index) => given !== words[index])) return [];
    const name = [...earlier, next].join(' ');
    return [[next, commands.find((command) => command.name === name)?.summary ?? topics[name] ?? '']];
  });
  const [reached] = named
    .filter(({ words }) => words.every((part, index) => part === earlier[index]))
    .sort((one, other) => other.words.length - one.words.length);
  if (!reached) return deeper;
  const wanted = expected(reached.command, earlier.slice(reached.words.length), word);
  if (wanted === 'option') return optionsOf(reached.command);
  const isElsewhere = earlier.length < all.length;
  if (reached.command.name === 'config set' && wanted?.[0] === 'value') return settingValues(earlier.at(-1) ?? '');
  return [...deeper, ...(wanted && !isElsewhere ? await valuesFor(reached.command, ...wanted) : [])];
}

/** The field that the word being typed would fill. */
function expected(command: Command, given: string[], word: string): [string, Field] | 'option' | undefined {
  const fields = Object.entries(command.fields);
  const positional = fields.filter(([, field]) => field.positional);
  let awaited: [string, Field] | undefined;
  let count = 0;
  for (const part of given) {
    if (awaited) awaited = undefined;
    else if (!part.startsWith('-')) count++;
    else
      awaited = fields.find(([key, { kind, short }]) => kind !== 'flag' && [longOf(key), `-${short}`].includes(part));
    if (command.passThrough && count > 0) return undefined;
  }
  return awaited ?? (word.startsWith('-') ? 'option' : positional[count]);
}

function optionsOf({ fields }: Command): Candidate[] {
  const options = Object.entries(fields).filter(([, field]) => !field.positional);
  return [...options.map(([key, { help }]): Candidate => [longOf(key), help]), ['--help', 'describe this command']];
}

function longOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

async function valuesFor(command: Command, key: string, field: Field): Promise<Candidate[]> {
  if (field.choices) return field.choices.map((choice) => [choice, '']);
  if (key === 'session') return sessions();
  if (key === 'agent' || key === 'tool')
    return (await import('@acca/agents/registry')).agentNames().map((name) => [name, '']);
  if (key !== 'key' || !command.name.startsWith('config ')) return [];
  return (await import('@acca/platform/settings/listing')).listSettings().map((setting) => [setting.key, setting.help]);
}

async function settingValues(key: string): Promise<Candidate[]> {
  const setting = (await import('@acca/platform/settings/catalog')).settingAt(key.split('.'));
  return (setting?.kind === 'flag' ? ['true', 'false'] : (setting?.choices ?? [])).map((value) => [value, '']);
}

async function sessions(): Promise<Candidate[]> {
  const db = (await import('@acca/store/database')).openReader();
  const current = db ? (await import('@acca/store/overview')).currentSessions(db, Date.now()) : [];
  return current.flatMap((session) =>
    [labelOf(session), session.id].map((word): Candidate => [word, `${session.tool}, ${statusOf(session)}`]),
  );
}

async function hosts(): Promise<Candidate[]> {
  return (await import('../remote/ssh')).configuredMachines().map(({ name, destination }) => [name, destination]);
}
