import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOUR } from '@acca/protocol/time';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { Observation, Screen } from '../adapter';
import { wordsOf } from '../arguments';
import { BUILT_IN, UNLISTED } from '../built-in';
import { recordLaunch, restoreLaunch } from '../launch-record';
import { CASES, ID, SECRET, TASK } from './cases';

const NOON = { now: Date.UTC(2027, 5, 1, 12), zone: 'UTC' };

function screenOf(rows: string[]): Screen {
  const lines = [...rows.map((row) => row.trimEnd()), '', ''];
  return { lines, title: '', columns: 80, cursorRow: rows.length - 1, typedText: (row) => lines[row] ?? '' };
}

it('every built-in agent has a case', () => {
  const offered = [...BUILT_IN.keys()].filter((name) => !UNLISTED.includes(name));
  expect(CASES.map(({ adapter }) => adapter.id)).toEqual(expect.arrayContaining(offered));
});

describe.each(CASES)('$adapter.title keeps the adapter contract', (agent) => {
  const { adapter, atPrompt, asPrompt, asReply, asError, limit } = agent;
  const stopOn = (...history: string[][]) => adapter.readStop(screenOf(atPrompt(history.flat(), '')));

  it('tells its modes apart', () => {
    const modes = [[], agent.interactive, agent.headless, ['--version'], ['--help']].map(adapter.modeOf);
    expect(modes).toEqual(['interactive', 'interactive', 'headless', 'unsupervised', 'unsupervised']);
  });

  it.each(['interactive', 'headless'] as const)(
    'resumes %s by id, with its flags and without its first prompt',
    (mode) => {
      const prompt = mode === 'headless' ? 'go on' : null;
      const flags = wordsOf(adapter.lastingFlags(agent[mode]));
      const { args, stdin = '' } = adapter.resumeCommand({ flags, conversationId: ID, prompt });
      const line = `${args.join(' ')} ${stdin}`;
      expect(adapter.modeOf(args)).toBe(mode);
      expect(line).toContain(ID);
      expect(line).toContain('--model small');
      expect(line).not.toMatch(new RegExp(`${TASK}|older`));
      expect(line.split('go on')).toHaveLength(prompt ? 2 : 1);
      expect(wordsOf(adapter.lastingFlags(args))).toEqual(flags);
    },
  );

  it('keeps the values of an option that it does not know', () => {
    const own = ['--deny', 'shell(git push)', 'c', '--allow-rest'];
    const flags = wordsOf(adapter.lastingFlags(own));
    expect(adapter.resumeCommand({ flags, conversationId: ID, prompt: null }).args.join('\0')).toContain(
      own.join('\0'),
    );
  });

  it('starts a new conversation with the same flags', () => {
    const { args } = adapter.resumeCommand({
      flags: wordsOf(adapter.lastingFlags(agent.headless)),
      conversationId: null,
      prompt: 'go on',
    });
    expect(adapter.modeOf(args)).toBe('headless');
    expect(args.join(' ')).not.toMatch(/resume|session|conversation|null/);
  });

  it('stores no secret and no prompt, and is not revived without the secret', () => {
    const launch = { command: 'agent', args: agent.interactive, env: { HOME: '/home/user' } };
    const records = [
      launch,
      { ...launch, args: agent.secretFlag },
      { ...launch, env: { [agent.loginVariable]: SECRET } },
    ].map((each) => recordLaunch(adapter, each, 'abc123'));
    expect(JSON.stringify(records)).not.toMatch(new RegExp(`${SECRET}|${TASK}`));
    expect(records.map((record) => restoreLaunch(adapter, record, 'abc123'))).toMatchObject([
      { args: ['--model', 'small'] },
      'flags_needed',
      'credentials_needed',
    ]);
  });

  it("keeps two users' accounts apart", () => {
    expect(adapter.profileOf({ HOME: '/home/one' })).not.toBe(adapter.profileOf({ HOME: '/home/two' }));
  });

  it('knows its prompt, and the draft at it', () => {
    const states = ['', 'half a thought'].map((draft) =>
      adapter.readPrompt(screenOf(atPrompt([...asPrompt('go'), ...asError(limit)], draft))),
    );
    expect(states).toMatchObject([
      { kind: 'prompt', draft: '' },
      { kind: 'prompt', draft: 'half a thought' },
    ]);
  });

  it.each([...agent.others, ['unrecognised', []] as const, ['unrecognised', ['user@host:~$']] as const])(
    'takes screen %# for %s',
    (kind, rows) => {
      expect(adapter.readPrompt(screenOf([...rows])).kind).toBe(kind);
    },
  );

  it('reads its limit off the screen, with the reset', () => {
    const reading = adapter.detectLimit(stopOn(asPrompt('go'), asError(limit)) ?? '', NOON);
    expect(reading).toMatchObject({
      kind: 'usage_limit',
      reset: { at: NOON.now + 2 * HOUR },
      rule: expect.any(String),
    });
    expect(adapter.parseReset(limit, NOON)?.at).toBe(NOON.now + 2 * HOUR);
  });

  it('takes a quoted, an echoed or an earlier message for no stop', () => {
    expect(stopOn(asPrompt('go'), asReply(limit))).toBeNull();
    expect(stopOn(asPrompt('go'), asReply('Done.'), asPrompt(limit))).toBeNull();
    expect(stopOn(asPrompt('go'), asError(limit), asPrompt('again'), asReply('Done.'))).toBeNull();
  });

  it('throws on no screen and no text', () => {
    const rows = [
      ...atPrompt([...asPrompt('go'), ...asError(limit)], 'draft'),
      ...agent.others.flatMap(([, screen]) => screen),
    ];
    const anyRows = fc.array(fc.oneof(fc.constantFrom(...rows), fc.string({ unit: 'grapheme' })), { maxLength: 20 });
    fc.assert(
      fc.property(anyRows, (lines) => {
        const screen = screenOf(lines);
        expect(() => [
          adapter.readPrompt(screen),
          adapter.readStop(screen),
          adapter.disarmKeys(screen),
          adapter.detectLimit(lines.join('\n'), NOON),
        ]).not.toThrow();
      }),
      { seed: 4, numRuns: 300 },
    );
  });

  it("adds its hooks without touching the user's files or arguments, and takes no junk for a stop", async () => {
    const root = mkdtempSync(join(tmpdir(), 'acca-contract-'));
    const seen: Observation[] = [];
    const env = { HOME: join(root, 'home') };
    const watcher = adapter.watch({
      cwd: join(root, 'project'),
      env,
      headless: true,
      folder: join(root, 'host'),
      hookCommand: (name) => ['hook', name],
      from: null,
      report: (observation) => seen.push(observation),
      briefing: async () => null,
    });
    onTestFinished(() => {
      watcher.close();
      rmSync(root, { recursive: true });
    });
    const { args, env: given } = await watcher.instrument({ args: agent.headless, env });
    for (const junk of [null, 7, 'text', [], { session_id: '../../x', conversationId: '--yolo', type: 'error' }]) {
      for (const name of ['event', 'Stop', 'briefing']) await watcher.onHook?.(name, junk);
      for (const stream of ['stdout', 'stderr'] as const) watcher.onLine?.(JSON.stringify(junk), stream);
    }
    watcher.drain();
    expect(args.join('\0')).toContain(agent.headless.join('\0'));
    expect(given).toMatchObject(env);
    expect(readdirSync(root).filter((name) => name !== 'host')).toEqual([]);
    expect(seen.filter(({ type }) => type === 'failure' || type === 'conversation')).toEqual([]);
  });
});
