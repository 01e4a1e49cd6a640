import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR, MINUTE } from '@acca/protocol/time';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { MeteredSandbox, statusLineInput } from '../../../../test/support/metered';
import { forThisTest } from '../../../../test/support/per-test';
import { Sandbox } from '../../../../test/support/sandbox';
import { StatusLineChain } from './status-line';
import { StatusLineReader, windowsOfEndpoint } from './usage';
import { askUsageEndpoint } from './usage-endpoint';

describe("the status line's figures", () => {
  const both = (apiTime: number) =>
    JSON.parse(statusLineInput({ five_hour: [40, HOUR], seven_day: [9, HOUR] }, apiTime));

  it('are not news when an idle session repeats them, or drops a window that has reset', () => {
    const reader = new StatusLineReader();
    expect(reader.read(both(1), 0)).toEqual([
      { window: 'five_hour', usedPercent: 40, resetsAt: HOUR },
      { window: 'seven_day', usedPercent: 9, resetsAt: HOUR },
    ]);
    expect(reader.read(both(1), HOUR)).toEqual([]);
    expect(reader.read(JSON.parse(statusLineInput({ seven_day: [9, HOUR] })), HOUR)).toEqual([]);
  });

  it('are renewed by a response, at most once a minute while they stand still', () => {
    const reader = new StatusLineReader();
    reader.read(both(1), 0);
    expect(reader.read(both(2), MINUTE / 2)).toEqual([]);
    expect(reader.read(both(3), MINUTE)).toHaveLength(2);
  });

  it.each([
    undefined,
    'text',
    { five_hour: null },
    { five_hour: { used_percentage: '12' } },
    { 'a b': { used_percentage: 1 } },
  ])('are absent from %j', (rate_limits) => expect(new StatusLineReader().read({ rate_limits }, 0)).toEqual([]));
});

describe('chaining the status line', () => {
  function instrument(args: string[], file?: object | string, env = {}) {
    const box = forThisTest(new Sandbox());
    if (file) writeFileSync(join(box.project, 'own.json'), typeof file === 'string' ? file : JSON.stringify(file));
    const request = { cwd: box.project, env, folder: box.folder('host'), hookCommand: () => ['relay'] };
    return new StatusLineChain(request, box.home).instrument(args);
  }

  it('goes into the last --settings, where it stands, and keeps inline settings inline', () => {
    const args = instrument(['--settings', '{"a":1}', '--settings={"env":{"API_KEY":"dummy"}}', '--', '--settings']);
    expect(args.toSpliced(3, 1)).toEqual(['--settings', '{"a":1}', '--settings', '--', '--settings']);
    expect(JSON.parse(args[3] ?? '')).toMatchObject({ env: { API_KEY: 'dummy' }, statusLine: { type: 'command' } });
  });

  it('copies a file that means the same anywhere', () => {
    const settings = {
      env: { MAX_THINKING_TOKENS: '8000' },
      permissions: { deny: ['Read(//etc/**)', 'Read(./.env)'] },
    };
    const [, copy = ''] = instrument(['--settings', 'own.json'], settings);
    expect(JSON.parse(readFileSync(copy, 'utf8'))).toMatchObject({ ...settings, statusLine: { type: 'command' } });
  });

  it.each([
    ['is missing', undefined],
    ['is not JSON', '{"model":'],
    ['is not an object', '[]'],
    ['holds a key', { env: { ANTHROPIC_API_KEY: 'dummy' } }],
    ['may hold a password', { env: { DATABASE: 'postgres://me:dummy@localhost' } }],
    ['holds headers', { hooks: { Stop: [{ hooks: [{ type: 'http', headers: { a: 'dummy' } }] }] } }],
    ['has a rule that starts from its own folder', { permissions: { deny: ['Read(/private/**)'] } }],
    ['has sandbox paths', { sandbox: { filesystem: { denyRead: ['./private'] } } }],
  ])('leaves a file alone that %s', (_, file) => {
    expect(instrument(['--settings', 'own.json'], file)).toEqual(['--settings', 'own.json']);
  });

  it('runs no status line from a file that Claude Code has been told to ignore', () => {
    const box = forThisTest(new Sandbox());
    mkdirSync(join(box.project, '.claude'));
    writeFileSync(join(box.project, '.claude/settings.json'), '{"statusLine":{"type":"command","command":"theirs"}}');
    const folder = box.folder('host');
    const scriptWith = (...args: string[]) => {
      new StatusLineChain({ cwd: box.project, env: {}, folder, hookCommand: () => [] }, box.home).instrument(args);
      return readFileSync(join(folder, 'status-line.sh'), 'utf8').trim();
    };
    expect(scriptWith()).toBe('theirs');
    expect([scriptWith('--restricted'), scriptWith('--setting-sources', '')].join()).not.toContain('theirs');
  });

  it('is left out on a cloud provider, which has no windows to report', () => {
    expect(instrument([], undefined, { CLAUDE_CODE_USE_VERTEX: '1' })).toEqual([]);
    expect(instrument([], undefined, { CLAUDE_CODE_USE_VERTEX: '0' })).toContain('--settings');
  });
});

describe('the usage endpoint', () => {
  async function prepare() {
    const box = await forThisTest(new MeteredSandbox()).prepare();
    vi.stubEnv('ACCA_HOME', box.state);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { signal } = new AbortController();
    return { box, ask: () => askUsageEndpoint({ command: 'claude', cwd: box.project, env: box.env, signal }) };
  }

  it('gives windows under their own keys and in a list', () => {
    const resets_at = '2027-01-05T04:59:59.943648+00:00';
    const resetsAt = Date.parse('2027-01-05T04:59:59.943Z');
    const reply = {
      five_hour: null,
      seven_day: { utilization: 41, resets_at },
      seven_day_opus: null,
      extra_usage: { is_enabled: true, utilization: 100 },
      limits: [
        { kind: 'session', percent: 0, resets_at: null },
        { kind: 'weekly_all', percent: 41, resets_at },
        { kind: 'weekly_scoped', percent: 65, resets_at, scope: { model: { display_name: 'Fable' } } },
        { kind: 'unheard_of', percent: 100 },
      ],
    };
    expect(windowsOfEndpoint(reply)).toEqual([
      { window: 'five_hour', usedPercent: 0, resetsAt: null },
      { window: 'seven_day', usedPercent: 41, resetsAt },
      { window: 'seven_day_fable', usedPercent: 65, resetsAt },
    ]);
  });

  it.each([
    [{ status: 401 }, { fault: 'expired' }],
    [{ status: 403 }, { fault: 'no_login' }],
    [{ status: 429 }, { fault: 'throttled', retryAfterMs: 0 }],
    [
      { status: 429, headers: { 'retry-after': new Date(Date.now() + HOUR).toUTCString() } },
      { retryAfterMs: expect.closeTo(HOUR, -6) },
    ],
    [{ status: 302, headers: { location: '/elsewhere' } }, { fault: 'failed' }],
    [{ status: 200, body: '<html>' }, { fault: 'failed' }],
    [{ status: 200, body: `{"five_hour":{"utilization":1}}${' '.repeat(300_000)}` }, { fault: 'failed' }],
  ])('fails after one request, case %#', async (reply, fault) => {
    const { box, ask } = await prepare();
    box.endpoint.reply = reply;
    await expect(ask()).rejects.toMatchObject(fault);
    expect(box.endpoint.requests).toHaveLength(1);
  });

  it('cannot be moved to an address that is not plainly loopback', async () => {
    const { box, ask } = await prepare();
    box.configure(`usage = { oauth = true, oauth_url = "${box.endpoint.url.replace('//', '//127.0.0.1@')}" }`);
    await expect(ask()).rejects.toMatchObject({ fault: 'bad_url' });
  });
});
