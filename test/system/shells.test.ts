import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { forThisTest } from '../support/per-test';
import type { Sandbox } from '../support/sandbox';
import { OPS_TOOLS, programsOf, writeAccaScript, writeScript } from '../support/scripts';
import { SimulatedSandbox } from '../support/simulated';

const QUIET_POWERSHELL = {
  POWERSHELL_TELEMETRY_OPTOUT: '1',
  POWERSHELL_UPDATECHECK: 'Off',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  DOTNET_ROOT: join(OPS_TOOLS, '../lib/dotnet'),
};

const SHELLS = {
  bash: { program: ['bash', '--norc', '-c'], load: (command: string) => `eval "$(acca ${command} bash)"` },
  zsh: { program: ['zsh', '-f', '-c'], load: (command: string) => `eval "$(acca ${command} zsh)"` },
  fish: { program: ['fish', '--no-config', '-c'], load: (command: string) => `acca ${command} fish | source` },
  powershell: {
    program: [join(OPS_TOOLS, 'pwsh'), '-NoProfile', '-Command'],
    load: (command: string) => `acca ${command} powershell | Out-String | Invoke-Expression`,
  },
};
type Shell = keyof typeof SHELLS;

function withAccaOnPath(): SimulatedSandbox {
  const sandbox = forThisTest(new SimulatedSandbox());
  writeAccaScript(programsOf(sandbox));
  return sandbox;
}

function inShell(sandbox: Sandbox, shell: Shell, command: string, script: string): string {
  const {
    program: [file = '', ...options],
    load,
  } = SHELLS[shell];
  const env = { ...sandbox.env, ...QUIET_POWERSHELL };
  const { stdout, stderr } = spawnSync(file, [...options, `${load(command)}\n${script}`], { env, encoding: 'utf8' });
  return stdout + stderr;
}

test.each(Object.keys(SHELLS) as Shell[])('shell-init in %s supervises, passes through and falls back', (shell) => {
  const sandbox = withAccaOnPath();
  writeScript(join(programsOf(sandbox), 'claude'), `printf '[%s]' "$@"; echo " \${ACCA_SESSION:+supervised}"`);
  const script = `claude --version; claude mcp list 'a b'; echo hi | claude -p 'x y'
    /bin/rm ${programsOf(sandbox)}/acca; claude -p 'x y'`;
  expect(inShell(sandbox, shell, 'shell-init', script).split('\n')).toEqual([
    '[--version] ',
    '[mcp][list][a b] ',
    expect.stringMatching(/\[-p\].*\[x y\].* supervised$/),
    '[-p][x y] ',
    '',
  ]);
  expect(sandbox.eventsOf('session.created')).toHaveLength(1);
});

describe('completion offers commands and sessions', () => {
  test.each(['bash', 'zsh'] as const)('at a Tab in %s', async (shell) => {
    const sandbox = withAccaOnPath();
    await sandbox.detached(['--name', 'parser-work', 'simulated']);
    const window = sandbox.window(shell, [shell === 'zsh' ? '-f' : '--norc', '-i']);
    window.type(`${SHELLS[shell].load('completion')}; echo ready-$((1 + 1))\r`);
    await window.shows('ready-2');
    window.type('acca atta\t');
    await window.shows('acca attach');
    window.type('par\t');
    await window.shows('acca attach parser-work');
    expect(window.text).not.toMatch(/not found|error/);
  });

  test.each([
    ['fish', `complete -C 'acca atta'; complete -C 'acca attach '`],
    ['powershell', `'acca atta', 'acca attach ' | % { (TabExpansion2 $_ $_.Length).CompletionMatches.CompletionText }`],
  ] as const)('in %s', async (shell, script) => {
    const sandbox = withAccaOnPath();
    const id = await sandbox.detached(['--name', 'parser-work', 'simulated']);
    const offered = inShell(sandbox, shell, 'completion', script).match(/^\S+/gm);
    expect(offered?.sort()).toEqual(['attach', id, 'parser-work'].sort());
  });
});
