import { appendFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { claude } from '@acca/agents/claude/adapter';
import type { Signal } from '@acca/protocol/signals';
import { afterAll, afterEach, beforeEach, expect, it, vi } from 'vitest';
import { seeded } from '../../../test/support/random';
import './emulator';
import { Lookout } from './lookout';
import { VirtualScreen } from './screen';
import { Turns } from './turns';

const BANNERS = [
  "You've hit your 5-hour limit · resets 2:04pm (America/New_York)",
  "You've hit your weekly limit · resets Jan 5, 7:49pm (Europe/Warsaw)",
  "You're out of usage credits",
  'Claude usage limit reached. Your limit will reset at 3pm (Asia/Tokyo).',
  'API Error: 529 Overloaded. This is a server-side issue',
  'Please run /login · API Error: 401 Invalid bearer token',
];

/** A line is a mark in the first columns and a text that wraps under itself. */
type Line = [mark: string, text: string];
type Piece = { lines: Line[]; entries: { message: object }[] };

const reply = (text: string, extra = {}) => ({
  type: 'assistant',
  message: { model: 'model', content: [{ type: 'text', text }] },
  ...extra,
});
const toolResult = (content: string) => ({ type: 'user', message: { content: [{ type: 'tool_result', content }] } });
const refusal = (text: string, extra = {}) => reply(text, { isApiErrorMessage: true, error: 'rate_limit', ...extra });

const NEGATIVES: ((banner: string) => Piece)[] = [
  (banner) => ({ lines: [['● ', banner]], entries: [reply(banner)] }),
  (banner) => ({
    lines: [
      ['● ', 'It printed:'],
      ['  ', banner],
    ],
    entries: [reply(`It printed:\n${banner}`)],
  }),
  (banner) => ({
    lines: [
      ['● ', 'The screen showed:'],
      ['  ', ''],
      ['  ', `⎿  ${banner}`],
    ],
    entries: [reply(`The screen showed:\n\n⎿  ${banner}`)],
  }),
  (banner) => ({
    lines: [
      ['● ', `Bash(grep -r "${banner}")`],
      ['  ⎿  ', '(No output)'],
    ],
    entries: [reply(''), toolResult('')],
  }),
  (banner) => ({
    lines: [
      ['● ', 'Bash(cat log)'],
      ['  ⎿  ', banner],
    ],
    entries: [reply(''), toolResult(banner)],
  }),
  (banner) => ({
    lines: [
      ['● ', 'Bash(acca peek)'],
      ['  ⎿  ', '❯ task'],
      ['     ', `⎿  ${banner}`],
    ],
    entries: [reply(''), toolResult(banner)],
  }),
  (banner) => ({
    lines: [
      ['● ', 'Agent(search)'],
      ['  ⎿  ', banner],
    ],
    entries: [reply(''), refusal(banner, { isSidechain: true })],
  }),
  (banner) => ({
    lines: [
      ['● ', 'Plan'],
      ['  ⎿  ', `☐ Handle ${banner}`],
    ],
    entries: [reply('Plan')],
  }),
  () => ({
    lines: [
      ['● ', 'Done.'],
      ['  ⎿  ', "You've used 92% of your 5-hour limit · resets 4:03pm (UTC)"],
    ],
    entries: [reply('Done.')],
  }),
  () => ({
    lines: [
      ['● ', 'Done.'],
      ['∷ ', "You're now using usage credits · Your 5-hour limit resets 4:42pm (UTC)"],
    ],
    entries: [reply('Done.')],
  }),
];

const home = mkdtempSync(join(tmpdir(), 'acca-test-'));
afterAll(() => rmSync(home, { recursive: true }));
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

function frame(lines: Line[], cols: number, busy: boolean): Buffer {
  const rows = lines.flatMap(([mark, text]) => {
    const parts = text.match(new RegExp(`\\S.{0,${cols - mark.length - 2}}(?= |$)|\\S+`, 'g')) ?? [''];
    return parts.map((part, index) => (index === 0 ? mark : ' '.repeat(mark.length)) + part);
  });
  const rule = '─'.repeat(cols);
  const shown = [...rows, '', rule, '❯\u00a0', rule, busy ? '  esc to interrupt' : '  ? for shortcuts'].slice(-24);
  return Buffer.from(`\x1b[H${shown.map((row) => `\x1b[K\x1b[37m${row}\x1b[0m`).join('\r\n')}\x1b[J`);
}

/** Plays one turn through the real screen, transcript reader and tracker, with hooks off. Returns its stops. */
async function stopsIn(seed: number, ending: Line[] = []): Promise<Signal[]> {
  const { pick, below } = seeded(seed);
  const cols = pick([40, 61, 80, 100, 187]);
  const id = crypto.randomUUID();
  const folder = join(home, '.claude/projects/-work');
  mkdirSync(folder, { recursive: true });
  const record = (entry: object) => appendFileSync(join(folder, `${id}.jsonl`), `${JSON.stringify(entry)}\n`);
  const signals: Signal[] = [];
  const turns = new Turns(
    { emit: (signal) => signals.push(signal), cursor: () => 0, login: () => null, personActed: () => false },
    { conversationId: id, stopId: null },
  );
  const watcher = claude.watch({
    cwd: '/work',
    env: { HOME: home },
    headless: false,
    folder: home,
    hookCommand: () => [],
    from: { conversationId: id, cursor: 0 },
    report: (observation) => turns.observe(observation),
    briefing: async () => null,
  });
  const screen = new VirtualScreen();
  const lookout = new Lookout(claude, screen, turns, watcher);
  screen.resize({ cols, rows: 24 });
  lookout.setWatching(true);
  const draw = async (bytes: Buffer) => {
    for (let start = 0, end = 0; start < bytes.length; start = end) {
      end = start + 1 + below(600);
      screen.write(bytes.subarray(start, end));
      lookout.lookSoon();
      await vi.advanceTimersByTimeAsync(below(60));
    }
  };

  const prompt = below(2) ? `What does "${pick(BANNERS)}" mean?` : pick(BANNERS);
  const lines: Line[] = [
    ['❯ ', 'an earlier task'],
    ['  ⎿  ', pick(BANNERS)],
    ['❯ ', prompt],
  ];
  record({ type: 'user', promptId: 'p', message: { content: prompt } });
  for (let count = ending.length > 0 ? 0 : 1 + below(4); count > 0; count--) {
    const piece = pick(NEGATIVES)(pick(BANNERS));
    lines.push(...piece.lines);
    // A turn that ends in words says so. One that ends at a tool's result was interrupted, and stays open.
    const endsTurn = count === 1 && piece.entries.length === 1;
    for (const entry of piece.entries)
      record(endsTurn ? { ...entry, message: { ...entry.message, stop_reason: 'end_turn' } } : entry);
    await draw(frame(lines, cols, true));
  }
  await draw(frame([...lines, ...ending], cols, false));
  await vi.advanceTimersByTimeAsync(3000);
  watcher.close();
  expect(signals).toContainEqual({ type: 'turn.started', cursor: 0 });
  return signals.filter(({ type }) => type === 'turn.failed');
}

it('sees no stop in 1,000 sessions that only mention one', { timeout: 120_000 }, async () => {
  for (let seed = 0; seed < 1000; seed++) expect(await stopsIn(seed), `seed ${seed}`).toEqual([]);
});

it('sees a real one on the screen alone, once', async () => {
  for (let seed = 0; seed < 25; seed++) {
    const stops = await stopsIn(seed, [['  ⎿  ', BANNERS[0] ?? '']]);
    expect(stops, `seed ${seed}`).toMatchObject([
      { failure: { kind: 'usage_limit', source: 'screen', resetAt: expect.any(Number) } },
    ]);
  }
});
