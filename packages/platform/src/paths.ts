import { mkdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { restrictToOwner } from './windows/system';

export interface Folders {
  state: string;
  config: string;
}

export function foldersFor(env: NodeJS.ProcessEnv, platform: NodeJS.Platform, home: string): Folders {
  if (env.ACCA_HOME) return { state: resolve(env.ACCA_HOME), config: resolve(env.ACCA_HOME) };
  if (platform === 'win32') {
    return {
      state: join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'acca'),
      config: join(env.APPDATA || join(home, 'AppData', 'Roaming'), 'acca'),
    };
  }
  if (platform === 'darwin') {
    const support = join(home, 'Library', 'Application Support', 'acca');
    return { state: support, config: support };
  }
  return {
    state: join(env.XDG_STATE_HOME || join(home, '.local', 'state'), 'acca'),
    config: join(env.XDG_CONFIG_HOME || join(home, '.config'), 'acca'),
  };
}

function folders(): Folders {
  return foldersFor(process.env, process.platform, homedir());
}

export function statePath(...parts: string[]): string {
  return join(folders().state, ...parts);
}

export function configPath(...parts: string[]): string {
  return join(folders().config, ...parts);
}

export function storePath(): string {
  return statePath('acca.db');
}

export function hostPath(hostId: string, ...parts: string[]): string {
  return statePath('hosts', hostId, ...parts);
}

export function spoolPath(hostId: string): string {
  return hostPath(hostId, 'spool.jsonl');
}

/** A file that the bundler wrote. All chunks share one folder. */
export function bundledPath(...parts: string[]): string {
  return join(__dirname, ...parts);
}

/** A file of the installed package. Only the command line knows where that is: the bundle may be in a cache. */
export function packagePath(...parts: string[]): string {
  return join(realpathSync(process.argv[1] ?? ''), '..', '..', ...parts);
}

export function makePrivateFolder(path: string): string {
  const isNew = mkdirSync(path, { recursive: true, mode: 0o700 }) !== undefined;
  if (isNew && process.platform === 'win32') restrictToOwner(path);
  return path;
}

/** Holds the identity of the running daemon. */
export function daemonRecordPath(): string {
  return statePath('daemon.json');
}

/** Exists while the daemon is installed as a service. */
export function serviceRecordPath(): string {
  return statePath('service.json');
}
