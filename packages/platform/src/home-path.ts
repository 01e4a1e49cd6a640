import { homedir } from 'node:os';

/** A path that no shell has seen, with its leading `~` spelt out. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=[\\/]|$)/, () => homedir());
}
