import type { Environment } from '../environment';

/** What the service runs. */
export interface ServiceSpec {
  node: string;
  launcher: string;
  env: Environment;
}

/** One system's way of keeping a user's program running. Each step is a command with its arguments. */
export interface ServiceManager {
  title: string;
  /** The file in deploy/. */
  template: string;
  /** Where the filled template goes. */
  path: string;
  encode(definition: string): string | Buffer;
  /** The template's values, escaped for its syntax. */
  values(spec: ServiceSpec): Record<string, string>;
  /** The ACCA_HOME that a filled template names, where one file serves all such folders. */
  homeIn?(definition: string): string | undefined;
  /** A step that fails when the manager cannot be used from here, and what to do then. */
  probe?: { step: string[]; remedy: string };
  register: string[][];
  unregister: string[][];
  /** Succeeds if the service will be started at the next boot or logon. */
  isRegistered: string[];
  start: string[];
}

export function fill(template: string, values: Record<string, string>): string {
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => values[name] ?? '');
}

export function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function unescapeXml(text: string): string {
  return text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
}
