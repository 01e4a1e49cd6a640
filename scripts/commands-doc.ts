// `npm run docs` writes docs/commands.md from the declarations that the command line itself is built from.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ROUTES } from '@acca/cli/catalog';
import { COMMAND_GROUPS, type Command } from '@acca/protocol/command';
import { projectFields } from '@acca/protocol/commands/work';
import { type Field, syntaxOf } from '@acca/protocol/fields';

export const COMMANDS_DOC = fileURLToPath(new URL('../docs/commands.md', import.meta.url));

const INTRODUCTION = `# Commands

\`npm run docs\` generates this page from the command declarations. \`acca COMMAND --help\` prints the same text.

- The exit code is 0 when done, 1 when refused or failed, and 2 for wrong usage, unless a command says otherwise.
- A span is written like \`90s\`, \`15m\` or \`1h30m\`. Times in JSON are ISO 8601, in UTC.
- \`acca --host NAME COMMAND\` runs a command on another machine, through SSH.
- \`[project options]\` stands for these:`;

export function commandsDoc(): string {
  const commands = ROUTES.map(({ command }) => command).filter(({ hidden }) => !hidden);
  const groups = COMMAND_GROUPS.flatMap((group) => [
    `## ${group}`,
    ...commands.filter((command) => command.group === group).flatMap(sectionOf),
  ]);
  return `${[INTRODUCTION, tableOf(Object.entries(projectFields)), ...groups].join('\n\n')}\n`;
}

function sectionOf({ name, summary, details, fields, callers, mcp }: Command): string[] {
  const isOfProject = Object.entries(projectFields).every(([key, field]) => fields[key] === field);
  const own = Object.entries(fields).filter(([key]) => !(isOfProject && key in projectFields));
  const usage = [
    `acca ${name}`,
    own.some(([, { positional }]) => !positional) && '[options]',
    isOfProject && '[project options]',
    ...own.filter(([, { positional }]) => positional).map(([key, field]) => syntaxOf(key, field)),
  ];
  const sentences = [
    `${escaped(summary.replace(/^./, (first) => first.toUpperCase()))}.`,
    !callers.includes('agent') && 'It is refused inside a supervised session.',
    mcp && '`acca mcp` offers it as a tool.',
  ];
  return [
    `### acca ${name}`,
    sentences.filter(Boolean).join(' '),
    `\`\`\`text\n${usage.filter(Boolean).join(' ')}${details ? `\n\n${details}` : ''}\n\`\`\``,
    ...(own.length > 0 ? [tableOf(own)] : []),
  ];
}

function tableOf(fields: [string, Field][]): string {
  const rows = fields.map(([key, field]) => {
    const notes = [field.choices?.join(', '), field.required && !field.positional && 'required'].filter(Boolean);
    const meaning = [field.help, ...notes.map((note) => `(${note})`)].join(' ');
    return [`\`${syntaxOf(key, field).replaceAll('|', '\\|')}\``, escaped(meaning)];
  });
  // Padded as the formatter would, so that it leaves the page alone.
  const header = ['Argument or option', 'Meaning'];
  const widths = header.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const padded = (row: string[]) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(padded).join('\n');
}

function escaped(text: string): string {
  return text.replace(/[|<*\\]/g, '\\$&');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(COMMANDS_DOC, commandsDoc());
