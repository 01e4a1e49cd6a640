import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createConnection, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Channel } from '../channel';
import { commandLine, findExecutable, toSpawn } from '../executables';
import { dialPipe, servePipe } from './pipe';
import { quoted } from './programs';
import { restrictToOwner, signalTree, startTokenOf } from './system';

let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'acca-'));
  return () => rmSync(folder, { recursive: true });
});

function file(name: string, text = ''): string {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text, { mode: 0o755 });
  return join(folder, name);
}

// Linux's abstract sockets are like named pipes: they have no file, and anyone may connect.
describe.runIf(process.platform === 'linux')('a named pipe', () => {
  async function echoServer() {
    const path = join(folder, 'daemon.sock');
    const accept = vi.fn((socket: Socket) => {
      const channel = new Channel<object, object>(socket);
      channel.onMessage = (message) => channel.send(message);
    });
    const server = await servePipe(path, accept, '\0');
    onTestFinished(() => void server.close());
    return { path, accept, key: JSON.parse(readFileSync(path, 'utf8')) };
  }

  test('carries messages for whoever can read its key', async () => {
    const channel = new Channel<object, object>(await dialPipe((await echoServer()).path));
    channel.send({ text: 'x'.repeat(200_000) });
    expect(await channel.nextMessage()).toEqual({ text: 'x'.repeat(200_000) });
    channel.end();
  });

  test('admits neither a wrong secret nor its own proof played back', async () => {
    const { key, accept } = await echoServer();
    await expect(dialPipe(file('guess', JSON.stringify({ ...key, secret: 'guess' })))).rejects.toThrow();
    const mirror = createConnection(key.pipe).on('error', () => {});
    await new Promise((closed) => mirror.pipe(mirror).once('close', closed));
    expect(accept).not.toHaveBeenCalled();
  });

  test('is not trusted when another program has taken its name', async () => {
    const pipe = `\0${folder}`;
    const impostor = createServer((socket) => socket.on('error', () => {}).end(Buffer.alloc(64))).listen(pipe);
    await once(impostor, 'listening');
    await expect(dialPipe(file('stale', JSON.stringify({ pipe, secret: 'real' })))).rejects.toThrow('secret');
    impostor.close();
  });
});

describe('programs', () => {
  test('are found through Path and PATHEXT, and never in the current folder', () => {
    const [, shim, native] = ['npm dir/agent', 'npm dir/agent.cmd', 'native/agent.exe', 'agent.exe'].map((name) =>
      file(name),
    );
    const env = { Path: `"${folder}/npm dir";;${folder}/native`, PathExt: '.EXE;.JS;.CMD' };
    expect(findExecutable('agent', env, folder, 'win32')).toBe(shim);
    expect(findExecutable('agent', { ...env, PathExt: '.EXE' }, folder, 'win32')).toBe(native);
    expect(findExecutable('agent.exe', env, folder, 'win32')).toBe(native);
  });

  test.each([
    ['npm', 'IF EXIST "%dp0%\\node.exe" (\r\n)\r\nendLocal & "%_prog%"  "%dp0%\\lib\\cli.js" %*', 'lib/cli.js'],
    ['pnpm', '"%~dp0\\node.exe"  "%~dp0\\lib\\cli.js" %*', 'lib/cli.js'],
    ['npm, for a native program', '"%dp0%\\lib\\agent.exe"   %*', 'lib/agent.exe'],
  ])('behind a shim from %s are run without cmd.exe', (_maker, shim, name) => {
    const target = file(name);
    const { file: program, args, verbatim } = commandLine(file('agent.cmd', shim), ['a\n& b'], 'win32');
    expect([program, ...args].slice(-2)).toEqual([target, 'a\n& b']);
    expect(verbatim).toBe(false);
  });

  test('are spawned with no window, and verbatim only through cmd.exe', () => {
    const [program, , options] = toSpawn(file('agent.bat', 'agent %*'), ['a b'], { cwd: folder }, 'win32');
    expect(program).toMatch(/cmd\.exe$/);
    expect(options).toEqual({ cwd: folder, windowsHide: true, windowsVerbatimArguments: true });
    expect(toSpawn('ssh.exe', ['a b'], { windowsHide: false }, 'win32')).toEqual([
      'ssh.exe',
      ['a b'],
      { windowsHide: false, windowsVerbatimArguments: false },
    ]);
  });

  test('in any other batch file get arguments that cmd.exe cannot act on', () => {
    const batch = file('agent.bat', 'agent %*');
    const { args, verbatim } = commandLine(batch, ['a&"b', '%X%'], 'win32');
    expect([verbatim, args.at(-1)]).toEqual([true, `"${batch} ^^^"a^^^&\\^^^"b^^^" ^^^"^^^%X^^^%^^^""`]);
    expect(() => commandLine(batch, ['a\nb'], 'win32')).toThrow('stdin');
  });

  test.each([
    ['', '""'],
    ['C:\\a b\\', '"C:\\a b\\\\"'],
    ['a\\"b', '"a\\\\\\"b"'],
    ['a\\\\b', '"a\\\\b"'],
  ])('read %j back from %s', (word, expected) => {
    expect(quoted(word)).toBe(expected);
  });
});

describe('processes', () => {
  test('are told apart by their start time, which is not asked of one that is gone', () => {
    const run = vi.fn((_command: string[]) => '133800000000000000\r\n');
    expect(startTokenOf(process.pid, run)).toBe('133800000000000000');
    expect(Buffer.from(run.mock.calls[0]?.[0].at(-1) ?? '', 'base64').toString('utf16le')).toContain(
      `(${process.pid})`,
    );
    expect(() => startTokenOf(2 ** 30, run)).toThrow('ESRCH');
    expect(run).toHaveBeenCalledOnce();
  });

  test('are not taken for dead when PowerShell fails', () => {
    const fail = (): string => {
      throw new Error('Out of memory');
    };
    expect(startTokenOf(process.ppid, vi.fn(() => '7').mockImplementationOnce(fail))).toBe('7');
    const later = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
    onTestFinished(() => later.mockRestore());
    expect(startTokenOf(process.ppid, fail)).toBe('7');
  });

  test('end as a tree, and ignore job control', () => {
    const run = vi.fn((_command: string[]) => '');
    for (const signal of ['SIGCONT', 'SIGSTOP', 'SIGTERM'] as const) signalTree(42, signal, run);
    expect(run.mock.calls).toEqual([[['C:\\Windows\\System32\\taskkill.exe', '/pid', '42', '/t', '/f']]]);
  });
});

test('a private folder drops inherited access and names its owner', () => {
  vi.stubEnv('USERDOMAIN', 'PC');
  vi.stubEnv('USERNAME', 'me');
  const run = vi.fn((_command: string[]) => '');
  restrictToOwner('D:\\acca', run);
  expect(run.mock.calls[0]?.[0].slice(1)).toEqual(['D:\\acca', '/inheritance:r', '/grant:r', 'PC\\me:(OI)(CI)F']);
});
