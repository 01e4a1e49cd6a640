import { declareCommand, LOCAL, OWNER, returns } from '../command';
import { jsonField, sessionField } from '../fields';

export const SHELLS = ['bash', 'zsh', 'fish', 'powershell'] as const;
export type Shell = (typeof SHELLS)[number];

const shellField = {
  kind: 'text',
  positional: true,
  choices: [...SHELLS, 'pwsh'],
  help: 'your login shell if left out',
} as const;

const keyField = { kind: 'text', positional: true, required: true, help: 'a setting, such as resume.text' } as const;

export const doctorCommand = declareCommand({
  name: 'doctor',
  group: 'Operation',
  summary: 'check this installation, and say how to mend it',
  details: 'It changes nothing, and exits with 1 if a check fails.',
  fields: { json: jsonField },
  callers: LOCAL,
});

export const configCommand = declareCommand({
  name: 'config',
  group: 'Operation',
  summary: 'show every setting, or get or set one',
  details: `Examples:
  acca config get resume.text
  acca config set power.keep_awake true
  acca config set hosts.box.ssh me@box.example`,
  fields: { json: jsonField },
  callers: LOCAL,
});

export const configListCommand = declareCommand({
  ...configCommand,
  name: 'config list',
  summary: 'show every setting',
  details: undefined,
});

export const configGetCommand = declareCommand({
  name: 'config get',
  group: 'Operation',
  summary: 'print the value of one setting',
  fields: { key: keyField, json: jsonField },
  callers: LOCAL,
});

export const configSetCommand = declareCommand({
  name: 'config set',
  group: 'Operation',
  summary: 'change one setting in config.toml',
  details: 'Give a list as separate words. Put -- before a value that starts with a dash.',
  fields: {
    key: keyField,
    value: { kind: 'list', positional: true, required: true, help: 'its new value' },
    json: jsonField,
  },
  callers: OWNER,
});

export const configUnsetCommand = declareCommand({
  name: 'config unset',
  group: 'Operation',
  summary: 'remove a setting or a table from config.toml',
  fields: { key: keyField, json: jsonField },
  callers: OWNER,
});

export const serviceInstallCommand = declareCommand({
  name: 'service install',
  group: 'Operation',
  summary: 'keep the daemon running, across crashes and reboots',
  details: 'It records your PATH and your Node. Run it again when either changes.',
  fields: { print: { kind: 'flag', help: 'show the file and change nothing' }, json: jsonField },
  callers: OWNER,
});

export const serviceUninstallCommand = declareCommand({
  name: 'service uninstall',
  group: 'Operation',
  summary: 'remove the service; sessions and data stay',
  fields: { json: jsonField },
  callers: OWNER,
});

export const serviceStatusCommand = declareCommand({
  name: 'service status',
  group: 'Operation',
  summary: 'say whether the service is installed and its daemon runs',
  fields: { json: jsonField },
  callers: LOCAL,
});

export const daemonRestartCommand = declareCommand({
  name: 'daemon restart',
  group: 'Operation',
  summary: 'stop the daemon and start it again; sessions stay alive',
  fields: { json: jsonField },
  callers: OWNER,
});

export const serviceRunCommand = declareCommand({
  name: 'service run',
  group: 'Operation',
  summary: 'what the service runs: the daemon, in place of any other',
  fields: {
    keep: { kind: 'flag', help: 'restart it after a crash' },
    home: { kind: 'text', placeholder: 'folder', help: 'in place of ACCA_HOME' },
  },
  callers: OWNER,
});

export const backupCommand = declareCommand({
  name: 'backup',
  group: 'Operation',
  summary: 'copy the store, or put a copy back',
  details: 'The daemon also takes a copy daily, and before each migration.',
  fields: {
    file: { kind: 'text', positional: true, help: "a new file, or a folder; acca's backups folder if left out" },
    restore: { kind: 'text', placeholder: 'file', help: 'verify this copy and make it the store' },
    list: { kind: 'flag', help: "show the copies in acca's backups folder" },
    json: jsonField,
  },
  callers: LOCAL,
});

export const archiveCommand = declareCommand({
  name: 'archive',
  group: 'Operation',
  summary: 'hide ended sessions; nothing is deleted',
  details: 'A session is also hidden a day after it ends. acca status --all shows them all.',
  fields: {
    session: { ...sessionField, help: 'a name or the start of an id; all ended ones if left out' },
    json: jsonField,
  },
  callers: LOCAL,
  result: returns<{ archived: number }>(),
});

export const shellInitCommand = declareCommand({
  name: 'shell-init',
  group: 'Operation',
  summary: 'print shell functions that run each agent supervised',
  details: `Add one line to your shell's start-up file:
  bash, zsh   command -v acca >/dev/null && eval "$(acca shell-init)"
  fish        command -q acca; and acca shell-init fish | source
  PowerShell  acca shell-init powershell | Out-String | Invoke-Expression`,
  fields: { shell: shellField },
  callers: LOCAL,
});

export const completionCommand = declareCommand({
  name: 'completion',
  group: 'Operation',
  summary: 'print the script that completes commands and session ids',
  details: `Add one line to your shell's start-up file:
  bash, zsh   command -v acca >/dev/null && eval "$(acca completion)"
  fish        command -q acca; and acca completion fish | source
  PowerShell  acca completion powershell | Out-String | Invoke-Expression`,
  fields: { shell: shellField },
  callers: LOCAL,
});
