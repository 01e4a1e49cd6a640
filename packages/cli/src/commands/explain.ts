import { stripVTControlCharacters } from 'node:util';
import { presentMoment } from '@acca/agents/adapter';
import { loadAdapter, loadLauncher } from '@acca/agents/registry';
import { MAX_MESSAGE_CHARACTERS } from '@acca/agents/unwrap';
import type { explainCommand } from '@acca/protocol/commands/sessions';
import { usageError } from '@acca/protocol/errors';
import type { MessageKind } from '@acca/protocol/signals';
import { formatDuration, formatLocalTime, isoTime } from '@acca/protocol/time';
import { parseInstant, readStdin } from '../input';
import { print, printJson } from '../output';
import type { Handler } from '../route';

const MEANINGS: Record<MessageKind, string> = {
  usage_limit: 'a usage limit; acca waits for the reset',
  spend_limit: 'a spending limit; acca waits only if a window resets',
  transient: 'a passing fault; acca retries a few times',
  auth: 'a login problem; a person is needed',
  context: 'the conversation is too long; a person is needed',
  warning: 'a warning; the agent goes on',
  not_a_limit: 'no stop; acca does nothing',
};

export const explain: Handler<typeof explainCommand> = async (input) => {
  const adapter = await loadAdapter((await loadLauncher(input.tool)).id);
  const now = input.now === undefined ? Date.now() : parseInstant(input.now, '--now');
  if (process.stdin.isTTY) process.stderr.write('Paste the message, then press Enter and Ctrl+D.\n');
  const text = stripVTControlCharacters(await readStdin(MAX_MESSAGE_CHARACTERS));
  if (text.trim() === '')
    throw usageError('There is no text on stdin. Pipe the message in: echo "…" | acca explain --tool AGENT');
  const { kind, reset, window, rule } = adapter.detectLimit(text, presentMoment(now));
  if (input.json)
    return printJson({ kind, resetAt: isoTime(reset?.at ?? null), resetSource: reset && 'exact', window, rule });
  const noTime = kind === 'usage_limit' ? 'not given; acca estimates it' : 'none';
  const when = reset && `${formatLocalTime(reset.at, now)} (${distance(reset.at, now)}), ${isoTime(reset.at)}`;
  print(
    `Kind    ${kind}: ${MEANINGS[kind]}`,
    `Reset   ${when ?? noTime}`,
    ...(reset ? [`From    "${reset.words}"`] : []),
    ...(window ? [`Window  ${window}`] : []),
    `Rule    ${rule ?? 'none matched'}`,
  );
};

function distance(at: number, now: number): string {
  return at < now ? `${formatDuration(now - at)} ago` : `in ${formatDuration(at - now)}`;
}
