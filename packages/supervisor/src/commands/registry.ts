import { type Command, type InputOf, type ResultOf, refuseUnlessAllowed } from '@acca/protocol/command';
import { AccaError, usageError } from '@acca/protocol/errors';
import { oneLine } from '@acca/protocol/text';
import type { Caller } from '@acca/protocol/wire';
import * as z from 'zod/mini';
import { inputShape } from './input-schema';

export interface Call {
  caller: Caller;
  /** Aborted when the caller has gone, so that a handler that waits can stop. */
  signal: AbortSignal;
}

interface Entry {
  callers: Command['callers'];
  schema: z.ZodMiniType;
  run(input: unknown, call: Call): unknown;
}

/** The daemon's commands. The command line, Telegram and MCP all come through here, and so meet the same guards. */
export class Commands {
  private readonly entries = new Map<string, Entry>();

  handle<C extends Command>(
    command: C,
    run: (input: InputOf<C>, call: Call) => ResultOf<C> | Promise<ResultOf<C>>,
  ): void {
    this.entries.set(command.name, { callers: command.callers, schema: z.object(inputShape(command.fields)), run });
  }

  /** For a request from one of acca's own processes, whose input no person types. */
  handleInternal<Input>(
    name: string,
    callers: Command['callers'],
    schema: z.ZodMiniType<Input>,
    run: (input: Input, call: Call) => unknown,
  ): void {
    this.entries.set(name, { callers, schema, run });
  }

  call<C extends Command>(command: C, input: InputOf<C>, caller: Caller): Promise<ResultOf<C>> {
    return this.execute(command.name, input, { caller, signal: new AbortController().signal }) as Promise<ResultOf<C>>;
  }

  async execute(name: string, input: unknown, call: Call): Promise<unknown> {
    const entry = this.entries.get(name);
    if (!entry) {
      throw new AccaError(
        `The running daemon has no command "${oneLine(name).slice(0, 40)}". Restart it: acca daemon restart`,
      );
    }
    refuseUnlessAllowed({ name, callers: entry.callers }, call.caller);
    const parsed = entry.schema.safeParse(input);
    if (parsed.success) return entry.run(parsed.data, call);
    const [issue] = parsed.error.issues;
    throw usageError(`${name}: ${issue?.path.join('.') || 'the input'} ${issue?.message}.`);
  }
}
