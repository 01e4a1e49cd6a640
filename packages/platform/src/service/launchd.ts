import { homedir } from 'node:os';
import { join } from 'node:path';
import { escapeXml, type ServiceManager, unescapeXml } from './manager';

const LABEL = 'local.acca';

export function launchd(): ServiceManager {
  const domain = `gui/${process.getuid?.()}`;
  const path = join(homedir(), 'Library', 'LaunchAgents', `${LABEL}.plist`);
  const text = (value: string): string => `<string>${escapeXml(value)}</string>`;
  return {
    title: 'launchd agent',
    template: 'acca.plist',
    path,
    encode: (definition) => definition,
    values: ({ node, launcher, env }) => ({
      command: [node, launcher, 'service', 'run'].map(text).join('\n    '),
      environment: Object.entries(env)
        .map(([name, value]) => `<key>${name}</key>${text(value)}`)
        .join('\n    '),
    }),
    homeIn(definition) {
      const [, home] = /<key>ACCA_HOME<\/key>\s*<string>([^<]*)/.exec(definition) ?? [];
      return home && unescapeXml(home);
    },
    probe: { step: ['launchctl', 'print', domain], remedy: "Log in at the Mac's own screen, then try again." },
    // An agent that was once disabled stays so, even without its file, and cannot be loaded.
    register: [
      ['launchctl', 'enable', `${domain}/${LABEL}`],
      ['launchctl', 'bootstrap', domain, path],
    ],
    unregister: [['launchctl', 'bootout', `${domain}/${LABEL}`]],
    isRegistered: ['launchctl', 'print', `${domain}/${LABEL}`],
    start: ['launchctl', 'kickstart', `${domain}/${LABEL}`],
  };
}
