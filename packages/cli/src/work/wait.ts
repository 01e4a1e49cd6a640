import { setTimeout as delay } from 'node:timers/promises';
import { localCaller } from '@acca/platform/caller';
import { reachDaemon, request } from '@acca/platform/daemon-client';
import type { InputOf } from '@acca/protocol/command';
import { TIMED_OUT, waitCommand } from '@acca/protocol/commands/work';
import { AccaError } from '@acca/protocol/errors';
import { SECOND } from '@acca/protocol/time';
import { DELIVERED_STATUSES } from '@acca/protocol/work';
import type { CardDetail, CardView, WaitResult } from '@acca/protocol/work-views';
import { liveAttemptsOf } from '@acca/store/attempts';
import { resolveCards } from '@acca/store/cards';
import { type Database, openReader } from '@acca/store/database';
import { ownAttempt } from '@acca/work/cards/read';
import { hasSettled } from '@acca/work/cards/settled';
import { cardDetail, cardView } from '@acca/work/cards/views';
import { projectFor } from '@acca/work/project';
import { print, printJson, report, warn, wrap } from '../output';
import type { Handler } from '../route';
import { headingLines, outcomeLines, statusSentence } from './render';

const LISTED_CARDS = 10;
const LONGEST_TIMER = 2 ** 31 - 1;

export const wait: Handler<typeof waitCommand> = (input) => awaitCards(input, { saysWhy: !input.json });

export async function awaitCards(input: InputOf<typeof waitCommand>, { saysWhy = false } = {}): Promise<number> {
  const caller = localCaller();
  const project = projectFor(input, caller).root;
  const db = openReader();
  const named = resolveCards(db, project, input.cards ?? []).map(({ id }) => id);
  const own = ownAttempt(db, caller);
  const inFlight = (db ? liveAttemptsOf(db, project) : []).filter(({ id }) => id !== own?.id);
  const ids = named.length > 0 ? named : inFlight.map(({ cardId }) => cardId);
  if (!db || ids.length === 0) {
    const nothing: WaitResult = { timedOut: false, cards: [], pending: [] };
    report(input.json, nothing, 'No card is in flight. See them with: acca task');
    return 0;
  }
  const isOver = ({ pending }: WaitResult): boolean => pending.length < (input.any ? ids.length : 1);
  const look = db.$client.transaction(() => resultOf(db, project, ids));
  let result = look();
  if (!isOver(result)) {
    if (saysWhy)
      announce(resolveCards(db, project, result.pending.slice(0, LISTED_CARDS)).map((card) => cardView(db, card)));
    const patience =
      input.timeout === undefined ? undefined : AbortSignal.timeout(Math.min(input.timeout, LONGEST_TIMER));
    await untilSettled({ project, ids, any: input.any ?? false }, patience);
    result = look();
    result.timedOut = patience?.aborted === true && !isOver(result);
  }
  if (input.json) printJson(result);
  else printResult(result);
  if (result.timedOut) return TIMED_OUT;
  return result.cards.every(hasSucceeded) ? 0 : 1;
}

/** Says where the cards stand, on stderr: stdout is for the reports. */
export function announce(cards: CardView[]): void {
  process.stderr.write(`${cards.flatMap((card) => wrap(statusSentence(card))).join('\n')}\n`);
}

function hasSucceeded({ status, outcome }: CardDetail): boolean {
  return DELIVERED_STATUSES.includes(status) && (outcome === null || outcome === 'succeeded');
}

function resultOf(db: Database, project: string, ids: string[]): WaitResult {
  const settled = resolveCards(db, project, ids).filter((card) => hasSettled(db, card));
  const settledIds = new Set(settled.map(({ id }) => id));
  const pending = ids.filter((id) => !settledIds.has(id));
  return { timedOut: false, cards: settled.map((card) => cardDetail(db, card)), pending };
}

/** The daemon answers at the outcome. A wait can last all night, so it outlives a restart of the daemon. */
async function untilSettled(wanted: object, patience: AbortSignal | undefined): Promise<void> {
  while (!patience?.aborted) {
    const daemon = await reachDaemon();
    const hangUp = (): unknown => daemon.socket.destroy();
    if (patience?.aborted) return void hangUp();
    patience?.addEventListener('abort', hangUp);
    try {
      await request(daemon, waitCommand.name, wanted, localCaller());
      return;
    } catch (error) {
      if (!(error instanceof AccaError && daemon.socket.destroyed)) throw error;
      await delay(SECOND, null, { signal: patience }).catch(() => {});
    }
  }
}

function printResult({ timedOut, cards, pending }: WaitResult): void {
  const sections = cards.map((card) => {
    const lines = outcomeLines(card);
    const isIdle = card.status === 'queued' && lines.length === 0;
    return [...headingLines(card), ...(isIdle ? [`It is not dispatched. Start it: acca dispatch ${card.id}`] : lines)];
  });
  if (sections.length > 0) print(sections.map((lines) => lines.join('\n')).join('\n\n'));
  if (timedOut) warn(`The wait timed out, which stops no worker. To wait on: acca wait ${pending.join(' ')}`);
}
