import { execFile } from 'node:child_process';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { formatLocalTime, SECOND } from '@acca/protocol/time';
import { findTranscript } from '../claude/profile';
import { asObject, asText, type JsonObject, readObject } from '../json';
import { logRequest, type ProviderState, providerState } from './provider';

export interface TurnResult {
  failed: boolean;
  text: string;
}

const ERRORS = {
  overloaded: { error: 'server_error', text: 'API Error: 529 Overloaded.' },
  login: { error: 'authentication_failed', text: 'Please run /login · API Error: 401 Invalid bearer token' },
  billing: { error: 'billing_error', text: 'Credit balance is too low' },
};

/**
 * A conversation with the simulated provider, recorded as Claude Code records its own. Words in a prompt script the
 * reply: `SLOW n` takes n seconds, `WRITE file` writes that file, `RUN command` runs it, `CRASH` ends the process,
 * `DENIED` reports a refused permission and `SAY text` answers so.
 */
export class Conversation {
  private readonly path: string;

  constructor(
    private readonly profile: string,
    readonly id: string,
    private readonly plugin: string | undefined,
  ) {
    const folder = process
      .cwd()
      .replace(/[^a-zA-Z0-9]/g, '-')
      .slice(0, 200);
    this.path = findTranscript(profile, process.cwd(), id) ?? join(profile, 'projects', folder, `${id}.jsonl`);
  }

  async begin(source: 'startup' | 'resume' | 'clear'): Promise<void> {
    await this.hook('SessionStart', { source });
  }

  async turn(prompt: string): Promise<TurnResult> {
    const promptId = crypto.randomUUID();
    await this.hook('UserPromptSubmit', { prompt_id: promptId, prompt });
    this.record({ type: 'user', promptId, message: { content: prompt } });
    const state = providerState(this.profile);
    const error = errorEntry(state);
    if (!error) await act(prompt);
    const text = error?.text ?? /SAY (.+)/.exec(prompt)?.[1] ?? 'Done: the task is finished.';
    const message = { model: error ? '<synthetic>' : 'simulated', content: [{ type: 'text', text }] };
    this.record({ type: 'assistant', message, ...(error && { ...error, text: undefined, isApiErrorMessage: true }) });
    const args = process.argv.slice(2);
    logRequest(this.profile, {
      at: Date.now(),
      conversationId: this.id,
      prompt,
      cwd: process.cwd(),
      args,
      outcome: state.kind,
    });
    await this.hook(error ? 'StopFailure' : 'Stop', { error: error?.error, last_assistant_message: text });
    return { failed: error !== null, text };
  }

  private record(entry: JsonObject): void {
    mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    const stamped = { uuid: crypto.randomUUID(), timestamp: new Date().toISOString(), isSidechain: false, ...entry };
    appendFileSync(this.path, `${JSON.stringify(stamped)}\n`);
  }

  private async hook(event: string, fields: JsonObject): Promise<void> {
    if (!this.plugin || readObject(join(this.profile, 'settings.json')).disableAllHooks) return;
    const groups = asObject(readObject(join(this.plugin, 'hooks', 'hooks.json')).hooks)[event];
    const command = asText(asObject(asObject(asObject(asObject(groups)[0]).hooks)[0]).command);
    await new Promise((done) => {
      const input = execFile('sh', ['-c', command], done).stdin?.on('error', () => {});
      input?.end(JSON.stringify({ session_id: this.id, hook_event_name: event, ...fields }));
    });
  }
}

async function act(prompt: string): Promise<void> {
  await delay(Number(/SLOW ([\d.]+)/.exec(prompt)?.[1] ?? 0) * SECOND);
  const file = /WRITE ([\w.-]+)/.exec(prompt)?.[1];
  if (file) writeFileSync(file, 'Written by the simulated agent.\n');
  const command = /RUN (.+)/.exec(prompt)?.[1];
  if (command) await new Promise((done) => execFile('sh', ['-c', command], done));
  if (/\bCRASH\b/.test(prompt)) process.exit(70);
}

function errorEntry({
  kind,
  until,
  claimedReset = until,
}: ProviderState): (JsonObject & { error: string; text: string }) | null {
  if (kind === 'ok' || kind === 'overage') return null;
  if (kind !== 'limit' && kind !== 'limit_without_time') return ERRORS[kind];
  const timed = kind === 'limit';
  return {
    error: 'rate_limit',
    text: `You've hit your 5-hour limit${timed ? ` · resets ${formatLocalTime(claimedReset, Date.now())}` : ''}`,
    quotaLimits: {
      status: 'rejected',
      rateLimitType: 'five_hour',
      resetsAt: timed ? claimedReset / SECOND : undefined,
    },
  };
}
