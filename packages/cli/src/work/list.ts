import { localCaller } from '@acca/platform/caller';
import type { taskListCommand } from '@acca/protocol/commands/work';
import type { CardView } from '@acca/protocol/work-views';
import { readCards } from '@acca/work/cards/read';
import { clipped } from '@acca/work/cards/views';
import { paint, print, printJson, WIDTH, wrap } from '../output';
import type { Handler } from '../route';
import { CARD_COLOURS } from './render';
import { readSnapshot } from './snapshot';

export const list: Handler<typeof taskListCommand> = (input) => {
  const listing = readSnapshot((db) => readCards(db, input, localCaller()));
  const { cards, leftOut } = listing;
  if (input.json) return printJson(listing);
  if (cards.length === 0) {
    const isFiltered = input.to || input.lane || input.ready || input.status;
    return print(
      isFiltered ? 'No card fits. See the open ones: acca task' : 'No open cards. Add one: acca task add "TEXT"',
    );
  }
  const widest = (key: 'id' | 'status'): number => cards.reduce((most, card) => Math.max(most, card[key].length), 0);
  const widths = { id: widest('id'), status: widest('status') };
  print(cards.flatMap((card) => rowsOf(card, widths)).join('\n'));
  if (leftOut > 0) print(`${leftOut} more. Narrow it with --to, --lane or --ready, or see them all with --all.`);
};

function rowsOf(card: CardView, widths: Record<'id' | 'status', number>): string[] {
  const { id, status, title, assignee, lane, note } = card;
  const room = WIDTH - widths.id - widths.status - 'p99'.length - 6;
  const tags = clipped([assignee && ` @${assignee}`, lane && ` #${lane}`].filter(Boolean).join(''), room / 2);
  const cells = [
    id.padEnd(widths.id),
    paint(CARD_COLOURS[status], status.padEnd(widths.status)),
    `p${card.priority}`.padEnd(3),
    clipped(title, room - tags.length) + paint('dim', tags),
  ];
  return [cells.join('  '), ...(note ? wrap(note, '    ').map((line) => paint('dim', line)) : [])];
}
