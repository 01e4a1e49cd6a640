import type { Command } from '@acca/protocol/command';
import { usageError } from '@acca/protocol/errors';
import { type Field, type Fields, optionName } from '@acca/protocol/fields';
import { parseDuration, SECOND } from '@acca/protocol/time';
import { inputShape } from '@acca/supervisor/commands/input-schema';
import * as z from 'zod/mini';

/** Clients give up on a tool after a minute. */
const LONGEST_WAIT_S = 50;

/** The server fixes who calls, and where. A flag to wait would escape the bound on `wait`. */
const FIXED_BY_THE_SERVER = ['json', 'as', 'directory', 'wait'];

export type ToolInput = Record<string, unknown>;

export function toolName({ name }: Command): string {
  return name.replaceAll(/[ -]/g, '_');
}

export function toolSchema(command: Command): z.ZodMiniObject {
  return z.strictObject(inputShape(offeredFields(command)));
}

/** The arguments of the `acca` call that a tool call stands for. No value can be taken for an option. */
export function toolArguments(command: Command, input: ToolInput, fixed: ToolInput): string[] {
  const values: ToolInput = { ...input, ...fixed };
  if (command.name === 'wait') values.timeout = boundedWait(input.timeout);
  refuseSkippedArgument(command, values);
  const given = Object.entries(command.fields).flatMap(([key, field]) =>
    [values[key] ?? []].flat().map((value) => ({ key, field, value })),
  );
  const options = given
    .filter(({ field, value }) => !field.positional && value !== false)
    .map(({ key, field, value }) => (field.kind === 'flag' ? optionName(key) : `${optionName(key)}=${value}`));
  const positionals = given.filter(({ field }) => field.positional).map(({ value }) => String(value));
  return [...command.name.split(' '), ...options, '--', ...positionals];
}

/** Arguments go by position, so one that is left out would give its place to the next. */
function refuseSkippedArgument({ fields }: Command, values: ToolInput): void {
  const keys = Object.keys(fields).filter((key) => fields[key]?.positional);
  const skipped = keys.findIndex((key) => values[key] === undefined);
  const later = skipped === -1 ? undefined : keys.slice(skipped).find((key) => values[key] !== undefined);
  if (later) throw usageError(`With ${later}, also give ${keys[skipped]}.`);
}

function offeredFields({ name, fields }: Command): Fields {
  const offered = Object.entries(fields).filter(
    ([key, { mcp }]) => mcp !== false && !FIXED_BY_THE_SERVER.includes(key),
  );
  return Object.fromEntries(offered.map(([key, field]) => [key, asTyped(field, name)]));
}

/** A span is written as on the command line, where a number would leave its unit to a guess. */
function asTyped(field: Field, command: string): Field {
  if (field.kind !== 'duration') return { ...field, help: field.help.replace(', or - to read stdin', '') };
  const help = command === 'wait' ? `how long to wait, at most ${LONGEST_WAIT_S}s` : field.help;
  return { ...field, kind: 'text', help: `${help} (a span such as 30s or 2h)` };
}

function boundedWait(asked: unknown): string {
  const span = asked === undefined ? Number.POSITIVE_INFINITY : parseDuration(String(asked));
  if (span === null) throw usageError('The timeout is not a span. Give one such as 30s.');
  return `${Math.min(span, LONGEST_WAIT_S * SECOND)}ms`;
}
