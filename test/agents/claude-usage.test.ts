import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { publicUsage } from '@acca/store/usage-views';
import { describe, expect, it } from 'vitest';
import { type ClaudeSandbox, installClaude } from '../support/claude';
import { realClaude } from '../support/claude-checks';
import type { TerminalWindow } from '../support/terminal';
import { until } from '../support/until';

const HEALTHY = { five_hour: 12, seven_day: 20 };

function statusLine(command: string, more = {}) {
  return { statusLine: { type: 'command', command, ...more } };
}

function write(path: string, text: string | object): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof text === 'string' ? text : JSON.stringify(text));
  return path;
}

async function expectFigures(box: ClaudeSandbox, wanted: Record<string, number>) {
  const figures = () => {
    const usage = box.read((db) => publicUsage(db, Date.now())) ?? [];
    return Object.fromEntries(usage.map(({ window, usedPercent }) => [window, usedPercent]));
  };
  await expect.poll(figures, { timeout: 30_000 }).toEqual(wanted);
}

async function expectBoth(box: ClaudeSandbox, window: TerminalWindow, ownLine: string | RegExp) {
  await window.submit('hello');
  await window.shows(ownLine);
  await expectFigures(box, HEALTHY);
}

describe("the real Claude Code's figures", () => {
  it('reach acca status from a user with no status line, and follow it into a limit', async () => {
    const box = await realClaude();
    const window = await box.open();
    expect(await box.ok(['status'])).toContain('Usage unknown');
    await expectBoth(box, window, 'Mock reply.');
    await window.shows(/─\n {2}\? for shortcuts *\n/);
    expect(await box.ok(['status'])).toMatch(/5-hour +█+░+ +12% {2}resets .+ \(in \dh \d\dm\) +just now/);
    box.provider.set('limit');
    await window.submit('the task');
    await expectFigures(box, { ...HEALTHY, five_hour: 100 });
    expect(await box.ok(['status'])).toMatch(/5-hour +█+ 100%/);
  });

  it('come from a print run that streams, with its overage', async () => {
    const box = await realClaude();
    box.provider.set('overage');
    await box.ok(['run', 'claude', '-p', 'hello', '--output-format', 'stream-json', '--verbose']);
    await expectFigures(box, { ...HEALTHY, five_hour: 100 });
    expect(box.eventsOf('usage.observed')[0]?.event).toMatchObject({ overage: true });
  });
});

describe("the user's own status line keeps working beside acca's", () => {
  it('from the user settings, with its input and padding, and after it is edited', async () => {
    const box = await realClaude(statusLine(`grep -o '"used_percentage":12' | sed 's/^/mine /' # why`, { padding: 5 }));
    const window = await box.open();
    await expectBoth(box, window, /\n {7}mine "used_percentage":12/);
    write(join(box.home, '.claude/settings.json'), statusLine('echo EDITED'));
    await until('the edited status line', () => {
      window.type('\x1b[Z');
      return new Promise((resolve) => setTimeout(() => resolve(window.text.includes('EDITED')), 1000));
    });
  });

  it("from the project's settings, saved with a byte order mark", async () => {
    const box = await realClaude(statusLine('echo FROM-USER'));
    write(join(box.project, '.claude/settings.json'), `\ufeff${JSON.stringify(statusLine('echo FROM-PROJECT'))}\r\n`);
    await expectBoth(box, await box.open(), 'FROM-PROJECT');
  });

  it("from the main checkout's local settings, in a worktree, as without acca", async () => {
    const box = await realClaude();
    const worktree = join(box.root, 'worktree');
    const git = (...args: string[]) => execFileSync('git', args, { cwd: box.project, env: box.env, stdio: 'ignore' });
    git('init');
    git('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--allow-empty', '-m', 'Start');
    git('worktree', 'add', worktree);
    installClaude(box, box.provider, { trusted: [box.project, worktree], settings: statusLine('echo FROM-USER') });
    write(join(box.project, '.claude/settings.local.json'), statusLine('echo FROM-LOCAL'));
    const direct = box.window('claude', [], { cwd: worktree });
    await direct.shows('FROM-LOCAL', 60_000);
    await direct.close();
    await expectBoth(box, await box.open(['claude'], { cwd: worktree }), 'FROM-LOCAL');
  });

  it('only from the sources that --setting-sources names', async () => {
    const box = await realClaude(statusLine('echo FROM-USER'));
    write(join(box.project, '.claude/settings.json'), statusLine('echo FROM-PROJECT'));
    await expectBoth(box, await box.open(['claude', '--setting-sources', 'user']), 'FROM-USER');
  });

  it.each(['inline', 'a file'])('from --settings given as %s, whose other settings still hold', async (form) => {
    const box = await realClaude(statusLine('echo FROM-USER'));
    const settings = {
      ...statusLine('echo "FROM-$WHERE"'),
      env: { WHERE: 'FLAG' },
      hooks: { Stop: [{ hooks: [{ type: 'command', command: 'touch hooked' }] }] },
    };
    write(join(box.project, 'my settings.json'), settings);
    const flag = form === 'inline' ? ['--settings', JSON.stringify(settings)] : ['--settings=my settings.json'];
    await expectBoth(box, await box.open(['claude', ...flag]), 'FROM-FLAG');
    await until('the hook', () => existsSync(join(box.project, 'hooked')));
  });
});
