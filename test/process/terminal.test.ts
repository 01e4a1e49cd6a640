import { isRunning } from '@acca/platform/processes';
import { describe, expect, it } from 'vitest';
import { forThisTest } from '../support/per-test';
import { ACCA, kill } from '../support/sandbox';
import { scriptedAgent } from '../support/scripted-agent';
import { SimulatedSandbox } from '../support/simulated';
import type { TerminalWindow } from '../support/terminal';
import { until } from '../support/until';

const DETACH = '\x1e';

/** Takes the whole screen, and prints each key in hex and each size. */
const FULL_SCREEN = String.raw`
  process.stdin.setRawMode(true);
  process.stdin.on('data', (keys) => (String(keys) === 'q' ? process.exit(7) : console.log('keys', keys.toString('hex'))));
  process.stdout.on('resize', () => console.log('size', process.stdout.columns, process.stdout.rows));
  process.stdout.write('\x1b[?1049h\x1b[?2004h\x1b[?1002h\x1b[?1006h\x1b[?25l\x1b[>5u\x1b]2;my title\x07\x1b[38;2;1;2;3mready é漢\x1b[0m\n');`;

async function fullScreenAgent() {
  const box = forThisTest(new SimulatedSandbox());
  const window = box.terminal(['run', scriptedAgent(box, FULL_SCREEN)]);
  await window.shows('ready é漢');
  return { box, window };
}

function expectClean({ screen, raw }: TerminalWindow) {
  expect(screen.buffer.active.type).toBe('normal');
  expect(screen.modes).toMatchObject({ bracketedPasteMode: false, mouseTrackingMode: 'none' });
  expect(raw.lastIndexOf('\x1b[?25h')).toBeGreaterThan(raw.lastIndexOf('\x1b[?25l'));
}

describe('under acca run the agent behaves as if started directly', () => {
  it('gets colours, keys, mouse, paste and resizes through unchanged, and its exit code back', async () => {
    const { window } = await fullScreenAgent();
    expect(window.raw).toContain('\x1b[38;2;1;2;3mready é漢\x1b[0m');
    for (const keys of ['\x03', '\x1b[<0;5;7M', `\x1b[200~a${DETACH}é\x1b[201~`]) {
      window.type(keys);
      await window.shows(`keys ${Buffer.from(keys).toString('hex')}`);
    }
    window.resize(61, 23);
    await window.shows('size 61 23');
    expect(window.raw).not.toContain('\r\r\n');
    window.type('q');
    expect(await window.exited).toBe(7);
    expectClean(window);
  });

  it('gets every argument and variable, but no channel secret', async () => {
    const box = forThisTest(new SimulatedSandbox());
    const agent = scriptedAgent(
      box,
      'console.log(JSON.stringify([process.argv.slice(-4), process.env.MINE, process.env.ACCA_SMTP_PASSWORD]))',
    );
    const window = box.terminal(['run', agent, '--name', 'a b', '--json', '$HOME'], {
      env: { MINE: 'kept', ACCA_SMTP_PASSWORD: 'secret' },
    });
    expect(await window.exited).toBe(0);
    expect(window.text).toContain('[["--name","a b","--json","$HOME"],"kept",null]');
  });

  it('is suspended by Ctrl+Z and comes back with fg', async () => {
    const box = forThisTest(new SimulatedSandbox());
    const shell = box.window('/bin/bash', ['--norc', '-i'], { env: { PS1: 'shell> ', ACCA } });
    await shell.shows('shell>');
    await shell.submit('node "$ACCA" run simulated');
    await shell.shows('Simulated agent');
    shell.type('\x1a');
    await shell.shows(/(Stopped|Suspended)[\s\S]*shell>/);
    await box.ok(['send', 'while suspended']);
    expect(box.session()?.context.reason).toBe('suspended');
    await shell.submit('fg');
    await shell.shows(/while suspended\s+● Done/);
  });

  it('is ended by a SIGTERM to acca', async () => {
    const { window } = await fullScreenAgent();
    window.pty.kill('SIGTERM');
    expect(await window.exited).toBe(143);
    expectClean(window);
  });
});

describe('detaching', () => {
  it.each([DETACH, '\x1b[54;5u', '\x1b[27;6;94~'])(
    'by %j leaves a clean terminal, and attach restores screen and modes',
    async (key) => {
      const { box, window } = await fullScreenAgent();
      window.type(key);
      expect(await window.exited).toBe(0);
      expect(window.text).toContain('acca attach');
      expectClean(window);

      const again = box.terminal(['attach']);
      await again.shows('ready é漢');
      expect(again.screen.buffer.active.type).toBe('alternate');
      expect(again.screen.modes).toMatchObject({ bracketedPasteMode: true, mouseTrackingMode: 'drag' });
      for (const mode of ['\x1b[?1006h', '\x1b[?25l', '\x1b[>5u', 'my title']) expect(again.raw).toContain(mode);
      expect(again.screen.buffer.active.getLine(0)?.getCell(0)?.getFgColor()).toBe(0x010203);
    },
  );

  it('happens to the first terminal when a second attaches', async () => {
    const { box, window } = await fullScreenAgent();
    await box.terminal(['attach']).shows('ready');
    expect(await window.exited).toBe(0);
    expect(window.text).toContain('another terminal');
    expectClean(window);
  });
});

it.each(['agentProcess', 'hostProcess'] as const)('leaves a clean terminal when the %s is killed', async (victim) => {
  const { box, window } = await fullScreenAgent();
  await kill((await box.sessionWhere((session) => session.agentProcess))[victim]);
  expect(await window.exited).not.toBe(0);
  expectClean(window);
});

it('stops an idle agent whose terminal was closed, and attach revives its conversation', async () => {
  const box = forThisTest(new SimulatedSandbox());
  box.configure('[sessions]\nidle_grace = "1s"\n');
  const window = box.terminal(['run', 'simulated', 'first']);
  await window.shows('Done');
  const { id, hostProcess, agentProcess } = await box.sessionWhere((session) => session.agentProcess);
  await window.close();
  await box.reaches('EXITED');
  await until('both processes to end', () =>
    [hostProcess, agentProcess].every((identity) => identity && !isRunning(identity)),
  );

  const again = box.terminal(['attach', id]);
  await again.shows('Simulated agent');
  await again.submit('second');
  await again.shows('Done');
  const [first, second] = box.requests();
  expect(second).toMatchObject({ prompt: 'second', conversationId: first?.conversationId });
});

it('keeps the agent working when its terminal stops reading, and repaints afterwards', async () => {
  const box = forThisTest(new SimulatedSandbox());
  const flood = `process.stdin.once('data', () => {
    for (let n = 0; n < 100000; n++) console.log('x'.repeat(79));
    console.log('the end');
  }); console.log('ready');`;
  const window = box.terminal(['run', scriptedAgent(box, flood)]);
  await window.shows('ready');
  window.pty.pause();
  window.type('\r');
  await until('the last line', async () => (await box.ok(['peek'])).includes('the end'));
  window.pty.resume();
  await window.shows('the end');
  expect(window.raw.length).toBeLessThan(8_000_000);
});
