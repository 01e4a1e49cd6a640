import { execSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { countdownTo, PROVIDER, send } from './account';

export interface Traits {
  version: string;
  /** Whether hooks in an added folder run, which no report confirms for every version. */
  hasHooks: boolean;
  /** It finds no conversation, though the files are there. */
  forgets: boolean;
}

export const HOME = join(homedir(), '.gemini/antigravity-cli');
export const TRAITS: Traits = JSON.parse(readFileSync(join(PROVIDER, 'agy.json'), 'utf8'));

export function isAtLeast(version: string): boolean {
  return TRAITS.version.localeCompare(version, 'en', { numeric: true }) >= 0;
}

export class Conversation {
  constructor(
    readonly id: string,
    private readonly folders: string[],
  ) {}

  get history(): string[] {
    return existsSync(this.file(this.id)) ? readFileSync(this.file(this.id), 'utf8').split('\n').slice(0, -1) : [];
  }

  /** Returns the error, if the turn was refused. */
  ask(prompt: string): string | undefined {
    mkdirSync(join(HOME, 'conversations'), { recursive: true });
    this.callHooks('PreInvocation', this.id);
    // A subagent has a conversation of its own, which is the newest file.
    const subagent = crypto.randomUUID();
    this.callHooks('PreInvocation', subagent);
    const reset = send(this.id, prompt);
    const error =
      reset === null
        ? undefined
        : `Individual quota reached. Please upgrade your subscription to increase your limits. Resets in ${countdownTo(reset)}.`;
    const answer = error ? `⚠ ${error}\nError ID: ${subagent}` : `  ${/SAY (.+)/.exec(prompt)?.[1] ?? 'Done.'}`;
    appendFileSync(this.file(this.id), `> ${prompt}\n\n${answer}\n\n`);
    appendFileSync(this.file(subagent), '');
    if (!error) this.callHooks('Stop', this.id, { terminationReason: 'NO_TOOL_CALL', error: '' });
    return error;
  }

  private file(id: string): string {
    return join(HOME, `conversations/${id}.db`);
  }

  private callHooks(event: string, conversationId: string, fields = {}): void {
    const visible = TRAITS.hasHooks ? this.folders.filter((folder) => !folder.includes('/.')) : [];
    for (const file of visible.map((folder) => join(folder, '.agents/hooks.json')).filter(existsSync)) {
      const groups = Object.values<Record<string, { command: string }[]>>(JSON.parse(readFileSync(file, 'utf8')));
      const input = JSON.stringify({ conversationId, modelName: 'gemini-flash', ...fields });
      for (const { command } of groups.flatMap((group) => group[event] ?? [])) execSync(command, { input });
    }
  }
}
