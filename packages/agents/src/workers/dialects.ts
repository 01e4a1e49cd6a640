import { antigravityWorker } from './antigravity';
import { claudeWorker } from './claude';
import { codexWorker } from './codex';
import type { WorkerDialect, WorkerOutput, WorkerResult } from './contract';
import { opencodeWorker } from './opencode';

const DIALECTS = new Map([
  ['claude', claudeWorker],
  ['simulated', claudeWorker],
  ['codex', codexWorker],
  ['opencode', opencodeWorker],
  ['antigravity', antigravityWorker],
]);

/** Null for an agent whose flags acca does not know. */
export function dialectOf(tool: string): WorkerDialect | null {
  return DIALECTS.get(tool) ?? null;
}

/** Of any other program, all that it printed is its last message. */
export function readWorkerOutput(tool: string, output: WorkerOutput): WorkerResult {
  return dialectOf(tool)?.read(output) ?? { lastMessage: output.stdout, denied: [] };
}
