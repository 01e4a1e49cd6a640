import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR } from '@acca/protocol/time';
import { readCursor } from '@acca/store/events';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { BotApi } from '../support/bot-api';
import { movableClock } from '../support/clock';
import { giveDesktop, MAIL_PASSWORD, MailServer, NtfyServer } from '../support/notice-servers';
import { forThisTest } from '../support/per-test';
import { kill } from '../support/sandbox';
import { SimulatedSandbox } from '../support/simulated';
import { startWaiting } from '../support/telegram';
import { until } from '../support/until';

async function withNtfy(): Promise<{ sandbox: SimulatedSandbox; ntfy: NtfyServer }> {
  const ntfy = forThisTest(await new NtfyServer().start());
  const sandbox = forThisTest(new SimulatedSandbox());
  Object.assign(sandbox.env, ntfy.variables());
  return { sandbox, ntfy };
}

const titles = (ntfy: NtfyServer): string[] => ntfy.published.map(({ title }) => title);

const allSent = (sandbox: SimulatedSandbox) =>
  until('no notice waiting', async () => {
    const channels: { waiting: number }[] = await sandbox.json(['notify', 'status']);
    return channels.every(({ waiting }) => waiting === 0);
  });

describe('notices', () => {
  it('tell each event once on every channel, with the folder on the desktop alone', async () => {
    const { sandbox, ntfy } = await withNtfy();
    const mail = forThisTest(await new MailServer().start());
    Object.assign(sandbox.env, mail.variables(), { ACCA_NTFY_TOKEN: 'dummy' });
    const shown = giveDesktop(sandbox);
    const moveClock = movableClock(sandbox);

    await startWaiting(sandbox, 'api', ['--ask']);
    await until('the first notice', () => ntfy.published[0] && mail.mails[0] && shown()[0]);
    moveClock(2 * HOUR);
    await ntfy.receives(/go-ahead/);
    await sandbox.ok(['resume-now']);
    await until('three notices everywhere', () => [ntfy.published, mail.mails, shown()].every((all) => all[2]));

    const expected = ['Usage limit hit: api', 'Waiting for your go-ahead: api', 'Resumed: api'];
    expect(titles(ntfy)).toEqual(expected);
    expect(mail.mails.map(({ source }) => /^Subject: (.*)\r/m.exec(source)?.[1])).toEqual(expected);
    expect(shown().map((args) => args.at(-2))).toEqual(expected);
    expect(ntfy.published[0]).toMatchObject({ topic: 'night-shift', authorization: 'Bearer dummy' });
    expect(ntfy.published[0]?.message).toMatch(/^api: Stopped by the simulated usage limit. Continues at .*\d\d:\d\d/);
    expect(shown()[0]?.at(-1)).toMatch(/^api \(project\): /);
    expect(JSON.stringify([ntfy.published, mail.mails])).not.toMatch(/project|acca-test/);
  });

  it('merge the resumes of one account', async () => {
    const { sandbox, ntfy } = await withNtfy();
    const moveClock = movableClock(sandbox);
    for (const name of ['api', 'web']) await startWaiting(sandbox, name);
    moveClock(2 * HOUR);

    expect((await ntfy.receives(/^Resumed/)).title).toMatch(/^Resumed: (api, web|web, api)$/);
  });

  it('say what to do about a block', async () => {
    const { sandbox, ntfy } = await withNtfy();
    sandbox.refuse(3600, 'login');
    await sandbox.detached(['--name', 'api', 'simulated', 'the task']);

    expect(await ntfy.receives(/^Blocked: api/)).toMatchObject({
      priority: 4,
      message: expect.stringMatching(/Log in again, then: acca resume-now api$/),
    });
  });

  it('outlast an outage and a crash, while a dead channel holds up nothing else', async () => {
    const { sandbox, ntfy } = await withNtfy();
    const shown = giveDesktop(sandbox);
    ntfy.status = null;
    await startWaiting(sandbox, 'api');
    await until('a hanging request', () => ntfy.requests > 0);
    sandbox.allow();
    await sandbox.ok(['resume-now']);
    await until('both on the desktop', () => shown().length === 2);

    await ntfy.dispose();
    await sandbox.sees('channel.failing');
    expect(await sandbox.ok(['notify', 'status'])).toMatch(/ntfy \(2 to send\) is failing\n.*cannot be reached/);
    await kill(sandbox.daemon());
    ntfy.status = 200;
    await ntfy.start();
    await sandbox.ok(['daemon', 'start'], { env: { ACCA_NTFY_URL: '' } });
    expect(await sandbox.ok(['status'])).toMatch(/ntfy \(2 to send\) is failing\n {2}Its settings are gone/);
    await sandbox.ok(['daemon', 'stop']);
    await sandbox.ok(['daemon', 'start']);
    await allSent(sandbox);

    expect(titles(ntfy)).toEqual(['Usage limit hit: api', 'Resumed: api']);
    expect(shown()).toHaveLength(2);
    expect(sandbox.eventsOf('channel.recovered')).toHaveLength(1);
  });

  it('cover what was committed just before a crash, and start afresh on a new channel', async () => {
    const ntfy = forThisTest(await new NtfyServer().start());
    const sandbox = forThisTest(new SimulatedSandbox());
    await startWaiting(sandbox, 'early');
    const { seq } = await sandbox.sees('reset.estimated');
    await until('its notice passed over', () => (sandbox.read((db) => readCursor(db, 'notices')) ?? 0) >= seq);
    const topic = /http\S+/.exec(await sandbox.ok(['notify', 'ntfy', ntfy.url]))?.[0];
    await kill(sandbox.daemon());
    const warning = { tool: 'claude', account: 'claude', window: 'five_hour', usedPercent: 91.5, resetsAt: null };
    const store = new Sqlite(join(sandbox.state, 'acca.db'));
    store
      .prepare("insert into events (at, actor, type, payload) values (?, 'usage', 'usage.warning', ?)")
      .run(Date.now(), JSON.stringify({ ...warning, limitAt: Date.now() + 25 * 60_000 }));
    store.close();
    await sandbox.ok(['daemon', 'start']);

    const notice = await ntfy.receives(/^Limit coming soon: claude/);
    expect(notice.message).toBe('claude: 91% of the 5-hour window is used: limit in about 25 min.');
    expect(`${ntfy.url}/${notice.topic}`).toBe(topic);
    expect(titles(ntfy)).toEqual([notice.title]);
  });
});

describe('acca notify test', () => {
  it('names what is wrong with each channel, and takes up a mended .env', async () => {
    const sandbox = forThisTest(new SimulatedSandbox());
    const mail = forThisTest(await new MailServer().start());
    const save = (variables: Record<string, string>): void => {
      const lines = Object.entries(variables).map(([name, value]) => `${name}=${value}\r\n`);
      writeFileSync(join(sandbox.folder('acca'), '.env'), `\ufeff${lines.join('')}`);
    };
    expect(await sandbox.acca(['notify', 'test'])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/No channel is in use/),
    });

    save({ ...mail.variables(), ACCA_SMTP_PASSWORD: 'wrong-password', ACCA_NTFY_URL: 'just-a-topic' });
    const broken = await sandbox.acca(['notify', 'test']);
    expect(broken.code).toBe(1);
    expect(broken.stdout).toMatch(/ntfy: not sent\n {2}ACCA_NTFY_URL is not a topic's address/);
    expect(broken.stdout).toMatch(/email: not sent\n {2}The server refused the login/);

    save(mail.variables());
    expect(await sandbox.ok(['notify', 'test'])).toBe('email: sent\n');
    expect(mail.mails).toMatchObject([{ to: ['owner@example.test'] }]);
    const told = broken.stdout + (await sandbox.ok(['log', '--json']));
    for (const secret of ['wrong-password', MAIL_PASSWORD, 'just-a-topic']) expect(told).not.toContain(secret);
  });
});

describe('a change of settings', () => {
  const envFile = (sandbox: SimulatedSandbox): string => join(sandbox.folder('acca'), '.env');

  it("never hands one ntfy server's token to another", async () => {
    const [own, other] = [forThisTest(await new NtfyServer().start()), forThisTest(await new NtfyServer().start())];
    const sandbox = forThisTest(new SimulatedSandbox());
    writeFileSync(envFile(sandbox), `ACCA_NTFY_URL=${own.url}/topic\nACCA_NTFY_TOKEN=dummy\n`);
    await sandbox.ok(['notify', 'ntfy', own.url]);
    await sandbox.ok(['notify', 'test']);
    expect(await sandbox.ok(['notify', 'ntfy', other.url])).toContain('ACCA_NTFY_TOKEN was for another server');
    await sandbox.ok(['notify', 'test']);
    expect([...own.published, ...other.published].map(({ authorization }) => authorization)).toEqual([
      'Bearer dummy',
      undefined,
    ]);
  });

  it('loses no notice to a .env that cannot be read, or to the removal of another channel', async () => {
    const ntfy = forThisTest(await new NtfyServer().start());
    const sandbox = forThisTest(new SimulatedSandbox());
    const line = `ACCA_NTFY_URL=${ntfy.url}/topic\n`;
    writeFileSync(envFile(sandbox), line);
    ntfy.status = 403;
    await startWaiting(sandbox, 'api');
    await sandbox.sees('channel.failing');

    writeFileSync(envFile(sandbox), `# caf\xe9\n${line}`, 'latin1');
    expect((await sandbox.acca(['notify', 'test'])).stderr).toMatch(/UTF-8/);
    writeFileSync(envFile(sandbox), '');
    await sandbox.ok(['telegram', 'remove']);
    writeFileSync(envFile(sandbox), line);
    ntfy.status = 200;
    await sandbox.ok(['notify', 'test']);
    await ntfy.receives(/^Usage limit hit/);

    await sandbox.ok(['notify', 'ntfy', '--off']);
    expect(await sandbox.json(['notify', 'status'])).toEqual([]);
  });

  it('by hand starts the bot with the next notice, and stops it before the next command', async () => {
    const bot = forThisTest(await new BotApi().start());
    const sandbox = forThisTest(new SimulatedSandbox());
    const lines = Object.entries(bot.variables()).map((entry) => `${entry.join('=')}\n`);
    await startWaiting(sandbox, 'api');
    writeFileSync(envFile(sandbox), lines.join(''));
    await sandbox.ok(['resume-now']);
    await bot.receives(/Still limited/);
    await bot.drained();
    expect((await sandbox.acca(['telegram', 'remove'], { env: { ACCA_SESSION: 'abc' } })).code).toBe(1);
    expect(readFileSync(envFile(sandbox), 'utf8')).toBe(lines.join(''));

    writeFileSync(envFile(sandbox), lines.filter((line) => !line.includes('TOKEN')).join(''));
    bot.say('/cancel api');
    await until(
      'the gateway to end',
      async () => !(await sandbox.ok(['notify', 'status', '--json'])).includes('"telegram"'),
    );
    expect(sandbox.eventsOf('remote.command')).toEqual([]);
  });
});

describe('with nothing configured', () => {
  it('acca opens no network connection and loads no channel library through a limit and a resume', async () => {
    const sandbox = forThisTest(new SimulatedSandbox());
    const [spy, record] = [join(sandbox.root, 'spy.cjs'), join(sandbox.root, 'spied')];
    writeFileSync(
      spy,
      `const note = (what) => require('fs').appendFileSync(${JSON.stringify(record)}, what + '\\n');
      const watch = (owner, name, describe) => {
        const real = owner[name];
        owner[name] = function (...args) { note(describe(args.flat()[0])); return real.apply(this, args); };
      };
      const program = require('path').basename(process.argv[1]);
      watch(require('net').Socket.prototype, 'connect', (to) => typeof to === 'string' || to.path ? 'pipe ' + program : 'network');
      watch(require('dgram').Socket.prototype, 'send', () => 'network');
      watch(require('dns'), 'lookup', () => 'network');
      const read = require('fs').readFileSync;
      watch(require('fs'), 'readFileSync', (file) => /[.]cjs$/.test(file) && /GrammyError|SMTPConnection/.test(read(file)) ? 'library' : 'file');`,
    );
    sandbox.env.NODE_OPTIONS = `--require ${spy}`;
    const seen = (): Set<string> => new Set(existsSync(record) ? readFileSync(record, 'utf8').split('\n') : []);

    await startWaiting(sandbox, 'api');
    sandbox.allow();
    await sandbox.ok(['resume-now']);
    await sandbox.reaches('RESUMED');
    await sandbox.acca(['notify', 'test']);
    await sandbox.ok(['status']);
    expect([...seen()]).toEqual(expect.arrayContaining(['pipe daemon.cjs', 'pipe acca.cjs']));
    expect([...seen()].filter((what) => /^(network|library)/.test(what))).toEqual([]);

    // The same spy does see a configured channel.
    const bot = forThisTest(await new BotApi().start());
    await sandbox.ok(['daemon', 'stop']);
    await sandbox.ok(['daemon', 'start'], { env: bot.variables() });
    await bot.drained();
    expect([...seen()]).toEqual(expect.arrayContaining(['network', 'library']));
  });

  it('acca demo sends no notice, whatever is configured', async () => {
    const { sandbox, ntfy } = await withNtfy();
    const shown = giveDesktop(sandbox);
    await sandbox.ok(['demo', '--wait', '2s']);
    expect([ntfy.requests, shown()]).toEqual([0, []]);
  });
});

describe('acca doctor', () => {
  it('does not call a channel ready that only this shell has', async () => {
    const ntfy = forThisTest(await new NtfyServer().start());
    const sandbox = forThisTest(new SimulatedSandbox());
    await sandbox.ok(['daemon', 'start']);
    const { stdout } = await sandbox.acca(['doctor'], { env: ntfy.variables() });
    expect(stdout).toMatch(/ntfy +It works from this shell.*Put its settings in .env/s);
  });

  it('tries each channel without sending or polling, and gives a remedy for the one that fails', async () => {
    const { sandbox, ntfy } = await withNtfy();
    const [bot, mail] = [forThisTest(await new BotApi().start()), forThisTest(await new MailServer().start())];
    Object.assign(sandbox.env, bot.variables(), mail.variables(), { ACCA_SMTP_PASSWORD: 'wrong-password' });

    const { stdout } = await sandbox.acca(['doctor']);
    expect(stdout).toMatch(/email.*refused the login.*ACCA_SMTP_PASSWORD/s);
    expect(stdout).not.toMatch(/wrong-password|dummy-bot|night-shift/);
    expect(bot.calls.map(({ method }) => method).sort()).toEqual(['getChat', 'getWebhookInfo']);
    expect([ntfy.requests, ntfy.published, mail.mails]).toEqual([1, [], []]);
  });
});
