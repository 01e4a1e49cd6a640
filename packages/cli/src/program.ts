import { localCaller } from '@acca/platform/caller';
import { COMMAND_GROUPS, type InputOf, refuseUnlessAllowed } from '@acca/protocol/command';
import { type Field, syntaxOf } from '@acca/protocol/fields';
import { parseDuration } from '@acca/protocol/time';
import { Argument, Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import type { Route, Topics } from './route';

declare const ACCA_VERSION: string;

const HELP_FOOTER = `
Start with: acca demo, then acca run claude. More: acca COMMAND --help
On another machine: acca --host NAME [--cwd FOLDER] COMMAND`;

/** Runs the command line, and returns the exit code. */
export async function runProgram(routes: Route[], topics: Topics, args: string[]): Promise<number> {
  let exitCode = 0;
  const program = new Command('acca')
    .description('Continues your coding agent when its usage limit resets.')
    .version(ACCA_VERSION)
    .enablePositionalOptions()
    .helpCommand(false)
    .configureHelp({ helpWidth: 80, subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: () => {} })
    .exitOverride()
    .addHelpText('after', HELP_FOOTER);
  // Declaring all the others would take longer than many a command does.
  const named = routes.filter(({ command }) => command.name.split(' ')[0] === args[0]);
  const ordered = COMMAND_GROUPS.flatMap((group) =>
    (named.length > 0 ? named : routes).filter(({ command }) => command.group === group),
  );
  for (const route of ordered) {
    const command = commandAt(program, route, topics);
    declareSyntax(command, route).action(async () => {
      refuseUnlessAllowed(route.command, localCaller());
      exitCode = (await (await route.load())(inputOf(command, route))) ?? 0;
    });
  }
  const reached = [program];
  const noteDescent = (_parent: Command, child: Command): void => {
    reached.push(child);
    child.hook('preSubcommand', noteDescent);
  };
  program.hook('preSubcommand', noteDescent);
  try {
    await program.parseAsync(args.length === 0 || args[0] === 'help' ? [...args.slice(1), '--help'] : args, {
      from: 'user',
    });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0 || error.code === 'commander.help') return error.exitCode && 2;
    throw (await import('./usage-fault')).explainUsageFault(error, reached, routes);
  }
}

function commandAt(program: Command, { command: declared }: Route, topics: Topics): Command {
  let parent = program;
  for (const word of declared.name.split(' ')) {
    const existing = parent.commands.find((command) => command.name() === word);
    const next = existing ?? parent.command(word, { hidden: declared.hidden }).helpCommand(false);
    if (!existing && parent === program) next.helpGroup(`${declared.group}:`).summary(topics[word] ?? '');
    parent = next;
  }
  return parent;
}

function declareSyntax(command: Command, { command: declared }: Route): Command {
  command.description(declared.summary).passThroughOptions(declared.passThrough ?? false);
  if (declared.details) command.addHelpText('after', `\n${declared.details}`);
  for (const [key, field] of Object.entries(declared.fields)) {
    const syntax = field.positional
      ? new Argument(syntaxOf(key, field), field.help)
      : new Option(syntaxOf(key, field), field.help).makeOptionMandatory(field.required ?? false);
    if (field.choices && field.kind === 'text') syntax.choices(field.choices);
    if (field.kind !== 'flag') syntax.argParser<unknown>((text, earlier) => parseValue(field, text, earlier));
    if (syntax instanceof Argument) command.addArgument(syntax);
    else command.addOption(syntax);
  }
  return command;
}

function parseValue({ kind, choices }: Field, text: string, earlier: unknown): unknown {
  if (kind === 'list') return [...((earlier as string[] | undefined) ?? []), text];
  if (earlier !== undefined) throw new InvalidArgumentError('It was given twice. Give it once.');
  if (kind === 'text') return choices ? chosenFrom(choices, text) : text;
  const value = kind === 'duration' ? parseDuration(text) : /^-?\d{1,15}$/.test(text) ? Number(text) : null;
  if (value === null)
    throw new InvalidArgumentError(kind === 'duration' ? 'Give a span such as 90s or 2h.' : 'Give a whole number.');
  return value;
}

function chosenFrom(choices: readonly string[], text: string): string {
  const choice = choices.find((candidate) => candidate.toLowerCase() === text.toLowerCase());
  if (choice === undefined) throw new InvalidArgumentError(`Give one of: ${choices.join(', ')}.`);
  return choice;
}

function inputOf(command: Command, { command: declared }: Route): InputOf<Route['command']> {
  const positional = Object.keys(declared.fields).filter((key) => declared.fields[key]?.positional);
  return {
    ...command.optsWithGlobals(),
    ...Object.fromEntries(positional.map((key, index) => [key, command.processedArgs[index]])),
  };
}
