import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR, MINUTE } from '@acca/protocol/time';
import type { MonitorStatus } from '@acca/web/monitor/view';
import { describe, expect, test } from 'vitest';
import { forThisTest } from '../support/per-test';
import { PRIVATE, Recorder } from '../support/recorder';
import { recordSampleDay } from '../support/sample-day';
import { Sandbox } from '../support/sandbox';
import { SimulatedSandbox } from '../support/simulated';
import { ask, serve } from '../support/web';

async function statusAt(url: string): Promise<MonitorStatus> {
  return JSON.parse((await ask(`${url}api/status`)).body);
}

function userWithSampleDay(): Sandbox {
  const user = forThisTest(new Sandbox());
  recordSampleDay(forThisTest(new Recorder(user.state)), Date.now());
  return user;
}

describe.each([
  { command: ['web'], data: 'api/status', other: 'api/trace' },
  { command: ['inspect', 'api'], data: 'api/trace', other: 'api/status' },
])('acca $command.0', ({ command, data, other }) => {
  test('serves two addresses, to GET alone, under loopback names alone', async () => {
    const { url, port } = await serve(userWithSampleDay(), [...command, '--port', '0']);
    expect(url).toBe(`http://127.0.0.1:${port}/`);
    for (const address of [url, url + data]) {
      for (const Host of [`127.0.0.1:${port}`, 'LocalHost:8080', '[::1]']) {
        const { status, body } = await ask(address, { headers: { Host } });
        expect(status).toBe(200);
        expect(body).not.toContain(PRIVATE);
      }
      for (const Host of ['example.com', `localhost.example.com:${port}`, '127.0.0.1.example.com', '192.0.2.1']) {
        expect(await ask(address, { headers: { Host } })).toMatchObject({ status: 403 });
      }
      for (const method of ['HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS', 'TRACE']) {
        expect(await ask(address, { method })).toMatchObject({ status: 405, headers: { allow: 'GET' } });
      }
    }
    for (const path of [other, 'index.html', `${data}/`, 'pages/monitor.js']) {
      expect(await ask(url + path)).toMatchObject({ status: 404 });
    }
    const { headers } = await ask(url);
    expect(headers['content-security-policy']).toMatch(
      /^default-src 'none'; script-src 'sha256-.*frame-ancestors 'none'$/,
    );
    expect(headers).toMatchObject({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    expect(headers).not.toHaveProperty('access-control-allow-origin');
  });

  test('names a port that is taken or impossible', async () => {
    const user = userWithSampleDay();
    const { port } = await serve(user, ['web', '--port', '0']);
    expect(await user.acca([...command, '--port', port])).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(`Port ${port} is in use. Choose another with --port`),
    });
    expect(await user.acca([...command, '--port', '70000'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('There is no port 70000'),
    });
  });
});

test.runIf(process.platform === 'linux')('listens on 127.0.0.1 alone', async () => {
  const { port } = await serve(forThisTest(new Sandbox()), ['web', '--port', '0']);
  const hexPort = Number(port).toString(16).toUpperCase().padStart(4, '0');
  expect(readFileSync('/proc/net/tcp', 'utf8')).toContain(`0100007F:${hexPort} 00000000:0000 0A`);
});

test('reports a recorded day', async () => {
  const { daemon, usage, sessions, resumes, events }: MonitorStatus = await userWithSampleDay().json(['web']);
  expect(daemon).toEqual({ running: false });
  expect(usage).toMatchObject([
    { account: 'claude', label: '5-hour', usedPercent: 84, limitAt: expect.any(String) },
    { account: 'claude', label: 'weekly', usedPercent: 47, limitAt: null },
    { account: 'codex', usedPercent: 100 },
  ]);
  expect(usage[0]?.recent.readings.at(-1)?.usedPercent).toBe(84);
  expect(sessions).toMatchObject([
    { name: 'api-refactor', status: 'RESUMED', timeline: { blockedMs: 4 * MINUTE, waitingMs: 5.1 * HOUR + 2000 } },
    {
      name: 'db-migration',
      status: 'WAITING',
      timeline: { workingMs: 6 * HOUR, slots: expect.stringMatching(/wp+$/) },
    },
    { name: 'docs-site', status: 'BLOCKED', reason: expect.stringContaining('login') },
  ]);
  expect(resumes).toHaveLength(7);
  expect(resumes.reduce((sum, { count }) => sum + count, 0)).toBe(6);
  expect(events.at(-1)?.text).toMatch(/^Waiting until/);
});

test('a server left running says what a new one says, also after the store is replaced', async () => {
  const user = forThisTest(new Sandbox());
  const { url } = await serve(user, ['web', '--port', '0']);
  const past = ({ sessions, resumes, events }: MonitorStatus) => ({
    totals: sessions.map(({ id, timeline: { slots: _, ...totals } }) => ({ id, ...totals })),
    resumes: resumes.reduce((sum, { count }) => sum + count, 0),
    events,
  });
  const ago = (
    (now) => (hours: number) =>
      now - hours * HOUR
  )(Date.now());
  expect(past(await statusAt(url))).toEqual({ totals: [], resumes: 0, events: [] });

  const recorder = new Recorder(user.state);
  const session = recorder.session('aaaa', ago(50)).works(ago(40), ago(30));
  await statusAt(url);
  session.works(ago(9)).waits(ago(8), ago(6));
  await statusAt(url);
  session.resumes(ago(6), HOUR).waits(ago(4), ago(2)).works(ago(3), ago(1));
  const followed = past(await statusAt(url));
  expect(followed).toMatchObject({ totals: [{ blockedMs: HOUR, waitingMs: 3 * HOUR + 1000 }], resumes: 1 });
  expect(followed).toEqual(past(await user.json(['web'])));

  recorder.dispose();
  rmSync(user.state, { recursive: true });
  forThisTest(new Recorder(user.state)).session('aaaa', ago(3)).works(ago(2), ago(1));
  expect(past(await statusAt(url))).toMatchObject({ totals: [{ workingMs: HOUR, waitingMs: 0 }], resumes: 0 });
});

test('follows a real session, and gives away nothing private', async () => {
  const user = forThisTest(new SimulatedSandbox());
  const { url } = await serve(user, ['web', '--port', '0']);
  const id = await user.startLimited(3600, ['simulated', `${PRIVATE} task`]);
  const { conversationId } = await user.reaches('WAITING');
  expect(await statusAt(url)).toMatchObject({
    daemon: { running: true },
    sessions: [{ id, name: null, status: 'WAITING' }],
  });
  user.allow();
  await user.ok(['send', id, `${PRIVATE} message`]);
  await user.ok(['resume-now', id]);
  await user.reaches('RESUMED');
  const status = await statusAt(url);
  expect(status.resumes.reduce((sum, { count }) => sum + count, 0)).toBe(1);
  for (const secret of [user.root, conversationId, PRIVATE]) expect(JSON.stringify(status)).not.toContain(secret);
});

test('a damaged store is named in the terminal and not on the page, and the server outlives it', async () => {
  const user = forThisTest(new Sandbox());
  const store = join(user.folder('acca'), 'acca.db');
  writeFileSync(store, 'not a database, though long enough to be read as one'.repeat(10));
  const server = await serve(user, ['web', '--port', '0']);
  const { status, body } = await ask(`${server.url}api/status`);
  expect(status).toBe(503);
  expect(body).not.toContain(user.root);
  await expect.poll(() => server.output.stderr, { timeout: 30_000 }).toContain('is damaged');
  rmSync(store);
  expect(await statusAt(server.url)).toMatchObject({ sessions: [] });
});
