import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { ROOT, Sandbox } from '../support/sandbox';
import { scriptedAgent } from '../support/scripted-agent';
import { until } from '../support/until';

const RULE = '─'.repeat(100);
const RECORDED_MENU = JSON.parse(
  readFileSync(join(ROOT, 'fixtures/claude/limit-menu-paid-row.cast'), 'utf8').split('\n')[1] ?? '',
)[2];
const panel = (...lines: string[]) => [RULE, ...lines.map((line) => `  ${line}`)].join('\r\n');

/** An agent that is stopped by a limit which has just reset, shows `screen` until `clearedBy` is pressed, and logs its keys. */
function stoppedBehind(screen: string, clearedBy: string) {
  const box = forThisTest(new Sandbox());
  const keyLog = join(box.root, 'keys');
  writeFileSync(keyLog, '');
  const script = `
    const fs = require('node:fs');
    const [screen, clearedBy, keyLog, rule] = ${JSON.stringify([screen, clearedBy, keyLog, RULE])};
    const folder = process.env.HOME + '/.claude/projects/project';
    const record = (entry) => fs.appendFileSync(folder + '/' + process.argv[process.argv.indexOf('--session-id') + 1] + '.jsonl', JSON.stringify(entry) + '\\n');
    fs.mkdirSync(folder, { recursive: true });
    record({ type: 'assistant', uuid: 'stop', isApiErrorMessage: true, quotaLimits: { status: 'rejected', resetsAt: Math.floor(Date.now() / 1000) } });
    let draft = null;
    process.stdin.setRawMode(true).setEncoding('utf8').on('data', (keys) => {
      if (/^\\x1b[[P].*[cuy\\\\]$/.test(keys)) return;
      fs.appendFileSync(keyLog, keys);
      if (draft === null && keys !== clearedBy) return;
      if (keys === '\\r') for (const type of ['user', 'assistant']) record({ type, message: { content: draft } });
      draft = draft === null || keys === '\\r' ? '' : draft + keys.replace(/\\x1b\\[20[01]~/g, '');
      process.stdout.write('\\x1b[?2004h\\x1b[2J\\x1b[H' + [rule, '❯ ' + draft.slice(0, 60), rule].join('\\r\\n'));
    });
    process.stdout.write(screen);`;
  box.configure('[resume]\ntext = "go on"\n');
  const window = box.terminal(['run', scriptedAgent(box, script)]);
  return { box, window, keys: () => readFileSync(keyLog, 'utf8') };
}

const THE_RESUME = '\x1b[200~go on\x1b[201~\r';

it('closes a recorded limit menu, whose paid row is selected, with one Esc', async () => {
  const { box, keys } = stoppedBehind(RECORDED_MENU, '\x1b');
  await box.reaches('RESUMED');
  expect(keys()).toBe(`\x1b${THE_RESUME}`);
});

it('presses Esc only once at a menu that stays open', async () => {
  const { box, keys } = stoppedBehind(RECORDED_MENU, 'never');
  expect((await box.reaches('BLOCKED')).context.reason).toBe('dialog');
  expect(keys()).toBe('\x1b');
});

it.each([
  [
    'dialog',
    panel(
      'This session is 6h old',
      '❯ 1. Resume from summary (recommended)',
      '  2. Resume full session as-is',
      'enter to confirm · esc to cancel',
    ),
  ],
  [
    'permission',
    panel('Bash command', 'Do you want to proceed?', '❯ 1. Yes', '  2. No', 'esc to cancel · tab to amend'),
  ],
  ['unrecognised', 'Something new. Continue? (y/n)'],
  ['unrecognised', 'user@machine:~$ '],
])(
  'presses nothing at a screen that it takes for %s, and resumes once a person has cleared it',
  async (reason, screen) => {
    const { box, window, keys } = stoppedBehind(screen, '2');
    expect((await box.reaches('BLOCKED')).context.reason).toBe(reason);
    expect(keys()).toBe('');
    window.type('2');
    await until('the prompt', () => window.text.includes('❯') && !window.text.includes('Yes'));
    await box.reaches('RESUMED');
    expect(keys()).toBe(`2${THE_RESUME}`);
  },
);
