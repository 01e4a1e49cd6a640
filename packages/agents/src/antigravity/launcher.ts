import { resolve } from 'node:path';
import type { Launcher } from '../adapter';
import { homeOf } from '../identity';
import { lastingFlags, modeOf, resumeCommand, streamsOutput } from './arguments';

export const antigravityLauncher: Launcher = {
  id: 'antigravity',
  title: 'Antigravity',
  command: 'agy',
  installHint: 'see https://github.com/google-antigravity/antigravity-cli',

  modeOf,
  streamsOutput,
  lastingFlags,
  resumeCommand,

  profileOf: (env) => resolve(homeOf(env), '.gemini/antigravity-cli'),
  // Its login is in the desktop's keyring, which it reaches through the session bus.
  settingVariables: /^(GOOGLE_CLOUD_(PROJECT|LOCATION)|DBUS_SESSION_BUS_ADDRESS)$/,
  credentialVariables: /^(GEMINI|ANTIGRAVITY)_API_KEY$/,
};
