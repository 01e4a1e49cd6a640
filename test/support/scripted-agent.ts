import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sandbox } from './sandbox';

/** A program that acca takes for Claude Code, and that does only what the script says. Returns its path. */
export function scriptedAgent(box: Sandbox, script: string): string {
  const path = join(box.folder('agent'), 'claude');
  writeFileSync(path, `#!${process.execPath}\n${script}\n`, { mode: 0o755 });
  return path;
}
