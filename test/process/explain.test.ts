import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { Sandbox } from '../support/sandbox';

const NOW = '2027-03-27T21:00:00Z';
const BANNER = "You've hit your session limit · resets 4:30am (Europe/Madrid)";

function explain(stdin: string, { tool = 'claude', flags = ['--json'], now = NOW, config = '', TZ = 'UTC' } = {}) {
  const box = forThisTest(new Sandbox());
  box.configure(config);
  return box.acca(['explain', '--tool', tool, '--now', now, ...flags], { stdin, env: { TZ } });
}

const readingOf = async (...args: Parameters<typeof explain>) => JSON.parse((await explain(...args)).stdout);

describe('acca explain', () => {
  it('prints the kind, the reset, its source and the rule as JSON', async () => {
    expect(await readingOf(BANNER)).toEqual({
      kind: 'usage_limit',
      resetAt: '2027-03-28T02:30:00.000Z',
      resetSource: 'exact',
      window: 'five_hour',
      rule: 'hit-your-limit',
    });
  });

  it('says the same in words, within 80 columns', async () => {
    const { code, stdout } = await explain(BANNER, { flags: [] });
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /Reset +Mar 28 02:30 \(in 5h 30m\).*\nFrom +"4:30am \(Europe\/Madrid\)"\n.*\nRule +hit-your-limit\n$/,
    );
    expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
  });

  it("reads a time with no zone in the machine's", async () => {
    const reading = await readingOf('You’ve hit your usage limit. Try again at 9:15 AM.', {
      tool: 'codex',
      TZ: 'Asia/Tokyo',
    });
    expect(reading.resetAt).toBe('2027-03-28T00:15:00.000Z');
  });

  it('reads a message as it is copied from a terminal', async () => {
    const copied = '\ufeff\x1b[31m⚠ Individual quota\x1b[0m\r\n  reached. Resets\u00a0in 1h\r\n2m3s.\r\n';
    expect(await readingOf(copied, { tool: 'AGY' })).toMatchObject({
      kind: 'usage_limit',
      resetAt: '2027-03-27T22:02:03.000Z',
    });
  });

  it('has no reset and no rule for other text', async () => {
    expect(await readingOf('All tests pass.')).toMatchObject({
      kind: 'not_a_limit',
      resetAt: null,
      resetSource: null,
      rule: null,
    });
  });

  it.each([
    ['no text', ' \n', {}, 'no text on stdin'],
    ['too much text', 'x'.repeat(5000), {}, 'longer than 4000 characters'],
    ['an unknown agent', BANNER, { tool: 'constructor' }, 'claude, antigravity, codex, opencode'],
    ['a day that does not exist', BANNER, { now: '2027-02-30T00:00:00Z' }, '--now is not a time'],
  ])('refuses %s', async (_, text, options, cause) => {
    const { code, stderr } = await explain(text, { ...options, flags: [] });
    expect({ code, stderr: stderr.replace(/\s+/g, ' ') }).toEqual({ code: 2, stderr: expect.stringContaining(cause) });
  });
});

describe('acca explain with patterns from config.toml', () => {
  const config = `[agents.agy]\nlimit_patterns = ['never', "you’re out of allowance"]\nignore_patterns = ['quota reached for images']\n`;

  it('names the pattern that matched, and reads its time', async () => {
    const reading = await readingOf("You're OUT of\nallowance. Resets in 2h.", { tool: 'antigravity', config });
    expect(reading).toMatchObject({
      kind: 'usage_limit',
      rule: 'agents.agy.limit_patterns[2]',
      resetAt: '2027-03-27T23:00:00.000Z',
    });
  });

  it('tries them first, and the built-in rules after', async () => {
    expect(await readingOf('Quota reached for images', { tool: 'agy', config })).toMatchObject({ kind: 'not_a_limit' });
    expect(await readingOf('Individual quota reached', { tool: 'agy', config })).toMatchObject({
      rule: 'quota-reached',
    });
  });

  it('answers for a pattern that would backtrack for ever', async () => {
    const backtracking = "[agents.claude]\nlimit_patterns = ['^(a+)+$']\n";
    expect(await readingOf(`${'a'.repeat(3900)}!`, { config: backtracking })).toMatchObject({ kind: 'not_a_limit' });
  });

  it.each([
    [
      'claude',
      "limit_patterns = ['fine', '(open']",
      'agents.claude.limit_patterns[2] ("(open") is no RE2 pattern: missing closing )',
    ],
    ['claude', "limit_patterns = ['limit(?! reset)']", 'no lookaround'],
    ['claude', "transient_patterns = ['oops|']", 'transient_patterns[1] ("oops|") matches an empty text'],
    ['claude', "limit_patterns = ['.{900}.{900}']", 'repeats too much'],
    ['claude', 'limit_patterns = 5', 'agents.claude.limit_patterns must be a list'],
    ['codex', "prompt_pattern = '> '", 'agents.codex.prompt_pattern cannot be set for a built-in agent'],
    ['mine', "prompt_pattern = '> '", 'agents.mine.limit_patterns must be a list'],
    ['mine', "limit_patterns = ['x']", 'agents.mine.prompt_pattern is missing'],
    ['mine', "limit_patterns = ['x']\nprompt_pattern = '>'\nresume_args = ['{id}']", 'conversation_pattern is missing'],
  ])('refuses, for %s, %j by name', async (tool, settings, cause) => {
    const { code, stderr } = await explain(BANNER, { tool, flags: [], config: `[agents.${tool}]\n${settings}\n` });
    expect({ code, stderr: stderr.replace(/\s+/g, ' ') }).toEqual({ code: 2, stderr: expect.stringContaining(cause) });
  });
});
