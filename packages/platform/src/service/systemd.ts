import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import { runToEnd } from '../run-to-end';
import type { ServiceManager } from './manager';

const UNIT = 'acca.service';

export function systemd(): ServiceManager {
  const path = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'systemd', 'user', UNIT);
  return {
    title: 'systemd user unit',
    template: UNIT,
    path,
    encode: (definition) => definition,
    values: ({ node, launcher, env }) => ({
      // Variables are expanded in arguments, and nowhere else.
      command: `${quoted(node)} ${quoted(launcher).split('$').join('$$')} service run`,
      environment: Object.entries(env)
        .map(([name, value]) => `Environment=${quoted(`${name}=${value}`)}`)
        .join('\n'),
    }),
    homeIn(definition) {
      const [, home] = /^Environment="ACCA_HOME=(.*)"$/m.exec(definition) ?? [];
      return home?.replace(/\\(["\\])|%(%)/g, '$1$2');
    },
    probe: {
      step: systemctl('show-environment'),
      remedy:
        'Log in as this user directly, not through su or sudo. Without systemd, have your init system run: acca service run',
    },
    // By its path, since systemd does not look in an XDG_CONFIG_HOME that only the shell sets.
    register: [systemctl('daemon-reload'), systemctl('enable', path)],
    unregister: [systemctl('stop', UNIT), systemctl('disable', UNIT)],
    isRegistered: systemctl('is-enabled', UNIT),
    start: systemctl('start', UNIT),
  };
}

/** Without lingering, a user's units run only while that user is logged in. */
export async function isLingering(): Promise<boolean> {
  const { stdout } = await runToEnd(['loginctl', 'show-user', userInfo().username, '--property=Linger']);
  return stdout.trim() === 'Linger=yes';
}

export async function setLingering(wanted: boolean): Promise<boolean> {
  const verb = wanted ? 'enable-linger' : 'disable-linger';
  return (await runToEnd(['loginctl', '--no-ask-password', verb, userInfo().username])).ok;
}

export function lingerCommand(): string {
  return `sudo loginctl enable-linger ${userInfo().username}`;
}

function systemctl(...words: string[]): string[] {
  return ['systemctl', '--user', ...words];
}

/** systemd reads the escapes that JSON writes. */
function quoted(word: string): string {
  return JSON.stringify(word).replaceAll('%', '%%');
}
