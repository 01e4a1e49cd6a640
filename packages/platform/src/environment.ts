export type Environment = Record<string, string>;

/** Variables that say where things are and how to show them. Only a proxy's address can hold a password. */
const HARMLESS =
  /^(PATH|PATHEXT|HOME|USER|LOGNAME|SHELL|TERM|COLORTERM|TZ|LANG|LANGUAGE|LC_[A-Z]+|TMPDIR|TEMP|TMP|XDG_[A-Z_]+|SSH_AUTH_SOCK|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(HTTPS?|ALL|NO)_PROXY|ACCA_HOME|USERPROFILE|USERNAME|USERDOMAIN|APPDATA|LOCALAPPDATA|PROGRAMDATA|SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC)$/i;

/** What the daemon needs besides: the desktop, for notices, and acca's own settings. */
const FOR_THE_DAEMON =
  /^(DISPLAY|WAYLAND_DISPLAY|DBUS_SESSION_BUS_ADDRESS|NODE_OPTIONS|ACCA_(?!SESSION$|AS$|LEAD_TOKEN$|MCP$)\w+)$/;

const CHANNEL_SECRET = /^ACCA_(TELEGRAM|NTFY|SMTP|EMAIL)_/;

export function definedOnly(env: NodeJS.ProcessEnv): Environment {
  return pickVariables(env, () => true);
}

export function pickVariables(env: NodeJS.ProcessEnv, keep: (name: string, value: string) => boolean): Environment {
  return Object.fromEntries(
    Object.entries(env).filter(
      (entry): entry is [string, string] => entry[1] !== undefined && keep(entry[0], entry[1]),
    ),
  );
}

export function isHarmless(name: string): boolean {
  return HARMLESS.test(name);
}

/** The daemon serves every profile, so it takes on no agent's login from whichever shell happened to start it. */
export function daemonEnvironment(env: NodeJS.ProcessEnv): Environment {
  return pickVariables(env, (name) => HARMLESS.test(name) || FOR_THE_DAEMON.test(name));
}

export function withoutChannelSecrets(env: NodeJS.ProcessEnv): Environment {
  return pickVariables(env, (name) => !CHANNEL_SECRET.test(name));
}
