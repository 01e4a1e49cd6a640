import { bundledPath } from '@acca/platform/paths';
import type { Adapter } from '../adapter';
import { claude } from '../claude/adapter';
import { simulatedProfile } from './provider';

/** The bundled stand-in for the demo and the fault tests. It speaks as Claude Code does, so the real adapter reads it. */
export const simulated: Adapter = {
  ...claude,
  id: 'simulated',
  title: 'Simulated agent',
  get command() {
    return bundledPath('simulated.cjs');
  },
  installHint: 'reinstall acca',
  probeUsage: async () => null,
  profileOf: simulatedProfile,
  loginOf: undefined,
  settingVariables: /^SIMULATED_PROFILE$/,
  credentialVariables: /^SIMULATED_TOKEN$/,
};
