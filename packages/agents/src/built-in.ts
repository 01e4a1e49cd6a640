import type { Adapter, Launcher } from './adapter';

export interface BuiltIn {
  launcher(): Promise<Launcher>;
  adapter(): Promise<Adapter>;
}

const simulated = async (): Promise<Adapter> => (await import('./simulated/adapter')).simulated;
const template = async (): Promise<Adapter> => (await import('./workers/template')).template;

// Loaded one at a time, since a session needs only its own.
export const BUILT_IN = new Map<string, BuiltIn>(
  Object.entries({
    claude: {
      launcher: async () => (await import('./claude/launcher')).claudeLauncher,
      adapter: async () => (await import('./claude/adapter')).claude,
    },
    antigravity: {
      launcher: async () => (await import('./antigravity/launcher')).antigravityLauncher,
      adapter: async () => (await import('./antigravity/adapter')).antigravity,
    },
    codex: {
      launcher: async () => (await import('./codex/launcher')).codexLauncher,
      adapter: async () => (await import('./codex/adapter')).codex,
    },
    opencode: {
      launcher: async () => (await import('./opencode/launcher')).openCodeLauncher,
      adapter: async () => (await import('./opencode/adapter')).openCode,
    },
    simulated: { launcher: simulated, adapter: simulated },
    template: { launcher: template, adapter: template },
  }),
);

/** Programs that are named otherwise than their agent. */
export const ALIASES = new Map([['agy', 'antigravity']]);

/** These serve acca itself, and are not offered to a person. */
export const UNLISTED = ['simulated', 'template'];
