import { homedir } from 'node:os';
import type { Environment } from '@acca/platform/environment';

export const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/i;

export function isUuid(text: string): boolean {
  return UUID.exec(text)?.[0] === text;
}

export function homeOf(env: Environment): string {
  return env.HOME || env.USERPROFILE || homedir();
}
