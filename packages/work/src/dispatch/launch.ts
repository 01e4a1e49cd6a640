import { dialectOf } from '@acca/agents/workers/dialects';
import { type Environment, isHarmless, pickVariables } from '@acca/platform/environment';
import { usageError } from '@acca/protocol/errors';
import type { Caller, Launch } from '@acca/protocol/wire';
import type { Card } from '@acca/protocol/work';
import { workerName } from '../cards/worker-name';
import { type Profile, programOf } from './profiles';

/** They say who the dispatcher is and where they stand, none of which holds for the worker. */
const DISPATCHER_ONLY = /^(ACCA_(SESSION|AS|MCP|LEAD_TOKEN)|GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX)|OLDPWD)$/;

export interface LaunchRequest {
  profile: Profile;
  card: Card;
  folder: string;
  /** Where a relative path to the program starts. */
  checkout: string;
  model?: string;
  effort?: string;
  caller: Caller;
  env: Environment;
}

export interface WorkerLaunch extends Launch {
  /** The variables that are part of the agent's setting for unattended work. */
  settings: Environment;
}

/** The worker's command, without its prompt, in the environment of whoever dispatches it. */
export function launchFor(request: LaunchRequest): WorkerLaunch {
  const { profile, card, folder } = request;
  const { adapter } = profile;
  const choice = {
    model: checked('model', request.model ?? profile.model, /^\w[\w.:/@[\]-]*$/),
    effort: checked('effort', request.effort ?? profile.effort, /^\w[\w.-]*$/),
    mayEdit: card.mode === 'edit',
    args: profile.args,
  };
  const dialect = dialectOf(adapter.id);
  if (choice.effort && dialect?.efforts?.includes(choice.effort) === false) {
    throw usageError(`${adapter.title} has no effort "${choice.effort}". Use one of: ${dialect.efforts.join(', ')}.`);
  }
  const settings = dialect?.variables?.(choice, request.caller.kind === 'owner' ? request.env : {}) ?? {};
  const env = { ...inherited(request), ...settings, PWD: folder, ACCA_AS: workerName(card) };
  const args = dialect?.flags(choice) ?? filled(profile, { ...choice, card: card.id, folder });
  return { command: programOf(profile, env, request.checkout), args, env, settings };
}

// An agent's own shell is full of that agent's variables, which nobody approved. It passes on only the account.
function inherited({ env, caller, profile: { adapter } }: LaunchRequest): Environment {
  const decidesAccount = (name: string): boolean =>
    isHarmless(name) || adapter.settingVariables.test(name) || adapter.credentialVariables.test(name);
  return pickVariables(env, (name) => !DISPATCHER_ONLY.test(name) && (caller.kind === 'owner' || decidesAccount(name)));
}

function checked(what: string, value: string | undefined, shape: RegExp): string | undefined {
  if (value === undefined || shape.test(value)) return value;
  throw usageError(`The ${what} is not a name that an agent could know. Give it as one word.`);
}

type Placeholders = Partial<Record<'model' | 'effort' | 'card' | 'folder', string>>;

function filled({ name, argv = [], args }: Profile, values: Placeholders): string[] {
  const words = [...argv.slice(1), ...args];
  for (const key of ['model', 'effort'] as const) {
    const hasPlace = words.some((word) => word.includes(`{${key}}`));
    if (hasPlace && !values[key]) throw usageError(`The argv of the worker ${name} has {${key}}. Give --${key}.`);
    if (!hasPlace && values[key]) {
      throw usageError(`The ${key} would not reach the worker ${name}. Put {${key}} in its argv, or leave it out.`);
    }
  }
  return words.map((word) =>
    word.replace(/\{(model|effort|card|folder)\}/g, (_, key: keyof Placeholders) => values[key] ?? ''),
  );
}
