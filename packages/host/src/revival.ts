import { statSync } from 'node:fs';
import { wordsOf } from '@acca/agents/arguments';
import { restoreLaunch } from '@acca/agents/launch-record';
import type { Environment } from '@acca/platform/environment';
import { findExecutable, programName } from '@acca/platform/executables';
import type { DeliveryFault } from '@acca/protocol/signals';
import type { Launch } from '@acca/protocol/wire';
import type { Agent } from './agent';

export interface RevivalPlan {
  launch: Launch;
  stdin?: string;
}

export function folderExists(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Knows how to start the agent again: same folder, conversation, account and flags, or not at all. */
export class Revival {
  /** The real launch, which only memory holds. A host that replaces another has just the stored record. */
  private launch: Launch | null;

  constructor(private readonly agent: Agent) {
    this.launch = agent.handover.launch;
  }

  remember(launch: Launch): void {
    this.launch = launch;
  }

  /** A person who attaches brings an environment, which can hold the login that was not stored. */
  borrow(env: Environment): void {
    const restored = this.launch ?? this.restore(env);
    if (typeof restored !== 'string') this.launch = restored;
  }

  plan(request: { prompt: string | null; sameConversation: boolean }): RevivalPlan | DeliveryFault {
    const { adapter, handover, turns, watcher } = this.agent;
    if (!folderExists(handover.cwd)) return 'folder_gone';
    const launch = this.launch ?? this.restore({});
    if (typeof launch === 'string') return launch;
    const locate = (name: string): string | null => findExecutable(name, launch.env, handover.cwd);
    const command = locate(launch.command) ?? locate(programName(launch.command));
    if (!command) return 'binary_gone';
    const conversationId = watcher.canResume() === false ? null : turns.conversationId;
    if (conversationId === null && request.sameConversation) return 'no_conversation';
    const flags = wordsOf(adapter.lastingFlags(launch.args));
    const { args, stdin } = adapter.resumeCommand({ flags, conversationId, prompt: request.prompt });
    // With nothing to resume, the conversation that begins takes no other's place.
    turns.conversationId = conversationId;
    return { launch: { command, args, env: launch.env }, stdin };
  }

  private restore(offered: Environment): Launch | DeliveryFault {
    const { adapter, handover } = this.agent;
    return restoreLaunch(adapter, handover.record, handover.sessionId, offered);
  }
}
