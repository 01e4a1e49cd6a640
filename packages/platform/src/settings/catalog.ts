import { agentSections } from './agents';
import { channelSecrets, channelSections } from './channels';
import { operationSections } from './operations';
import type { Section, Setting } from './section';
import { sessionSections } from './sessions';
import { usageSections } from './usage';
import { workSections } from './work';

export const SECTIONS: Section[] = [
  ...sessionSections,
  ...agentSections,
  ...usageSections,
  ...channelSections,
  ...workSections,
  ...operationSections,
];

/** Every variable that `.env` may hold, with its help. */
export const SECRETS: Record<string, string> = channelSecrets;

export interface DeclaredSetting {
  /** `*` stands for a name of the user's choice. */
  pattern: string[];
  setting: Setting;
}

export const SETTINGS: DeclaredSetting[] = SECTIONS.flatMap(({ path, settings }) =>
  Object.entries(settings).map(([key, setting]) => ({ pattern: [...path.split('.'), key], setting })),
);

/** Whether the path is the pattern, or a table on the way to it. */
function leadsTo(path: string[], pattern: string[]): boolean {
  return path.every((key, index) => pattern[index] === key || pattern[index] === '*');
}

export function settingAt(path: string[]): Setting | undefined {
  return SETTINGS.find(({ pattern }) => pattern.length === path.length && leadsTo(path, pattern))?.setting;
}

export function leadsToSetting(path: string[]): boolean {
  return SETTINGS.some(({ pattern }) => leadsTo(path, pattern));
}

/** The path with a dotted name as one key, as in hosts.box.example.ssh, if that makes it a setting. */
export function withNameJoined(path: string[]): string[] {
  const joined = [...path.slice(0, 1), path.slice(1, -1).join('.'), ...path.slice(-1)];
  return path.length > joined.length && settingAt(joined) ? joined : path;
}
