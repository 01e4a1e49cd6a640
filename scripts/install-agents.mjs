// Installs the real agents that the tests drive, at pinned versions, into an ignored folder.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const AGENTS = { '@anthropic-ai/claude-code': '2.1.358', '@openai/codex': '0.177.4', 'opencode-ai': '1.19.5' };

const folder = fileURLToPath(new URL('../.agents', import.meta.url));
const stampFile = join(folder, 'installed.json');
const manifest = JSON.stringify({ private: true, dependencies: AGENTS });

if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== manifest) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), manifest);
  const { status } = spawnSync('npm install --no-audit --no-fund', {
    cwd: folder,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stampFile, manifest);
}
