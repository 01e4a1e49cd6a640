import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type IPty, spawn } from 'node-pty';
import { ACCA, Sandbox } from '../../test/support/sandbox';
import { scriptedAgent } from '../../test/support/scripted-agent';
import { percentile, type Suite } from '../measure';

const ROUNDS = 5;
const KEYS = 500;
const FLOOD_BYTES = 30e6;

/** Echoes each key, and on `f` prints the file. */
const AGENT = `
  const flood = require('node:fs').readFileSync(process.env.FLOOD);
  process.stdin.setRawMode(true).on('data', (key) => {
    if (String(key) === 'q') process.exit(0);
    if (String(key) === 'z') process.stdout.write(key);
    if (String(key) === 'f') process.stdout.write(flood, () => console.log('\\nFINISHED'));
  });
  console.log('READY');`;

const OUTPUTS = {
  'coloured lines': (row: number) => `\x1b[3${row % 8}m${row} ${'const value = compute(input); '.repeat(3)}\x1b[0m\n`,
  'screen updates': (row: number) =>
    `\x1b[${1 + (row % 38)};${1 + (row % 7)}H\x1b[38;2;${row % 255};90;160m✻ Working… ${row} tokens\x1b[0m\x1b[K`,
};

/** Presses the key, and resolves with the time that passes until the mark is printed. */
function timeUntil(pty: IPty, key: string, mark: string): Promise<number> {
  const began = performance.now();
  let seen = '';
  return new Promise((resolve) => {
    const listener = pty.onData((data) => {
      seen = seen.slice(-mark.length) + data;
      if (!seen.includes(mark)) return;
      listener.dispose();
      resolve(performance.now() - began);
    });
    pty.write(key);
  });
}

async function session<T>(box: Sandbox, [file = '', ...args]: string[], work: (pty: IPty) => Promise<T>): Promise<T> {
  const pty = spawn(file, args, { cols: 120, rows: 40, cwd: box.project, env: box.env });
  const exited = new Promise((resolve) => pty.onExit(resolve));
  await timeUntil(pty, '', 'READY');
  const result = await work(pty);
  pty.write('q');
  await exited;
  return result;
}

async function echoMs(pty: IPty): Promise<number> {
  const times: number[] = [];
  for (let count = 0; count < KEYS; count++) times.push(await timeUntil(pty, 'z', 'z'));
  return percentile(times, 0.5);
}

const suite: Suite = async (report) => {
  const box = new Sandbox();
  try {
    const agent = scriptedAgent(box, AGENT);
    box.env.FLOOD = join(box.root, 'flood');
    const acca = [process.execPath, ACCA, 'run', agent];
    const tmuxPath = execFileSync('sh', ['-c', 'command -v tmux'], { encoding: 'utf8' }).trim();
    const tmux = [tmuxPath, '-S', join(box.root, 'tmux'), '-f', '/dev/null', 'new-session', agent];
    for (const [name, line] of Object.entries(OUTPUTS)) {
      const text = Array.from({ length: FLOOD_BYTES / Buffer.byteLength(line(1000)) }, (_, row) => line(row)).join('');
      writeFileSync(box.env.FLOOD, text);
      const rates: number[][] = [[], [], []];
      for (let round = 0; round < ROUNDS; round++) {
        for (const [index, command] of [acca, tmux, [agent]].entries()) {
          rates[index]?.push(
            Buffer.byteLength(text) / 1000 / (await session(box, command, (pty) => timeUntil(pty, 'f', 'FINISHED'))),
          );
        }
      }
      const [value = 0, tmuxRate = 0, directRate = 0] = rates.map((samples) => percentile(samples, 0.5));
      const baseline = { what: 'tmux', value: tmuxRate };
      report({ what: `Output relay, attached, ${name}`, value, unit: 'MB/s', baseline, goal: '2×' });
      report({ what: '  the same with nothing in between', value: directRate, unit: 'MB/s', baseline });
    }
    const direct = await session(box, [agent], echoMs);
    const baseline = { what: 'tmux', value: (await session(box, tmux, echoMs)) - direct };
    report({
      what: 'Key echo added, p50',
      value: (await session(box, acca, echoMs)) - direct,
      unit: 'ms',
      baseline,
      goal: '0.3 ms',
    });
  } finally {
    await box.dispose();
  }
};

export default suite;
