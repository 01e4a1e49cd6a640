import { asList, asObject, asText, type JsonObject } from '../json';
import { lastRecord } from '../json-lines';
import { withoutSettings } from './arguments';

const PERMISSION_SETTINGS = `-s --sandbox -a --ask-for-approval --approve-for-me --full-auto --yolo
  --dangerously-bypass-approvals-and-sandbox sandbox_mode default_permissions approval_policy approvals_reviewer`.split(
  /\s+/,
);
const MODEL_SETTINGS = ['-m', '--model', 'model', 'model_reasoning_effort'];

/**
 * A revival's arguments, with the permissions and model that the conversation last had in place of those of the launch.
 * They are spelled out because, with no flag, config.toml can win over what the conversation saved.
 */
export function withLastChoices(args: string[], rollout: string): string[] {
  const settings = lastRecord(rollout, settingsOf);
  return settings ? withSettings(args, settings) : args;
}

function withSettings(args: string[], settings: JsonObject): string[] {
  const model = asText(settings.model);
  const approval = asText(settings.approval_policy);
  const { effort, reasoning_effort } = settings;
  const kept = withoutSettings(args, [...PERMISSION_SETTINGS, ...(model ? MODEL_SETTINGS : [])]);
  return [
    ...kept,
    ...sandboxFlags(settings),
    // The option takes no other policy, so Codex is left to restore one.
    ...(approval === 'never' || approval === 'on-request' ? ['--ask-for-approval', approval] : []),
    ...(model ? [`--model=${model}`] : []),
    ...override('approvals_reviewer', settings.approvals_reviewer),
    ...override('model_reasoning_effort', effort ?? reasoning_effort),
  ];
}

/** Each turn records its settings, and so does each change between turns. */
function settingsOf({ type, payload }: JsonObject): JsonObject | null {
  const record = asObject(payload);
  if (type === 'turn_context') return record;
  return record.type === 'thread_settings_applied' ? asObject(record.thread_settings) : null;
}

function sandboxFlags(settings: JsonObject): string[] {
  const name = asText(asObject(settings.active_permission_profile).id);
  // The names of Codex's own profiles begin with a colon.
  if (name && !name.startsWith(':')) return override('default_permissions', name);
  const profile = asObject(settings.permission_profile);
  const mode = asText(asObject(settings.sandbox_policy).type) || modeOf(profile);
  const isOffline = mode === 'workspace-write' && profile.network === 'restricted';
  return ['--sandbox', mode, ...(isOffline ? ['-c', 'sandbox_workspace_write.network_access=false'] : [])];
}

/** A profile of an unknown shape gets the narrowest mode. */
function modeOf({ type, file_system }: JsonObject): string {
  if (type === 'disabled') return 'danger-full-access';
  const mayWrite = asList(asObject(file_system).entries).some((entry) => asObject(entry).access === 'write');
  return mayWrite ? 'workspace-write' : 'read-only';
}

function override(key: string, value: unknown): string[] {
  return asText(value) ? ['-c', `${key}=${JSON.stringify(value)}`] : [];
}
