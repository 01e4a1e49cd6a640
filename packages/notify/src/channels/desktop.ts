import { execFile } from 'node:child_process';
import { withoutChannelSecrets } from '@acca/platform/environment';
import { findExecutable, toSpawn } from '@acca/platform/executables';
import { notifySection } from '@acca/platform/settings/channels';
import { readSection } from '@acca/platform/settings/read';
import { ChannelFault, type ChannelSource, type Message, SEND_TIMEOUT } from '../channel';

interface Invocation {
  args: string[];
  env?: Record<string, string>;
}

interface Desktop {
  program: string;
  /** The text is an argument or a variable, never part of a script. */
  invocation(message: Message): Invocation;
}

const APPLE_SCRIPT = ['on run argv', 'display notification (item 2 of argv) with title (item 1 of argv)', 'end run'];

// A toast needs a registered application, and PowerShell is one that every Windows has.
const TOAST_SCRIPT = [
  '$manager = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]',
  "$toast = $manager::GetTemplateContent('ToastText02')",
  "$lines = $toast.GetElementsByTagName('text')",
  '$lines.Item(0).InnerText = $env:NOTICE_TITLE',
  '$lines.Item(1).InnerText = $env:NOTICE_BODY',
  "$app = '{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\\WindowsPowerShell\\v1.0\\powershell.exe'",
  '$manager::CreateToastNotifier($app).Show([Windows.UI.Notifications.ToastNotification]::new($toast))',
].join('; ');

const URGENCIES = { quiet: 'low', normal: 'normal', urgent: 'critical' };

export function desktopOf(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): Desktop | null {
  if (platform === 'darwin') {
    const script = APPLE_SCRIPT.flatMap((line) => ['-e', line]);
    return { program: 'osascript', invocation: ({ title, body }) => ({ args: [...script, '--', title, body] }) };
  }
  if (platform === 'win32') {
    const args = ['-NoProfile', '-NonInteractive', '-Command', TOAST_SCRIPT];
    return {
      program: 'powershell.exe',
      invocation: ({ title, body }) => ({ args, env: { NOTICE_TITLE: title, NOTICE_BODY: body } }),
    };
  }
  if (!env.DISPLAY && !env.WAYLAND_DISPLAY && !env.DBUS_SESSION_BUS_ADDRESS) return null;
  return {
    program: 'notify-send',
    invocation: ({ title, body, urgency }) => ({
      args: ['--app-name=acca', `--urgency=${URGENCIES[urgency]}`, '--', title, withoutMarkup(body)],
    }),
  };
}

/** notify-send reads backslash escapes in the body, and the desktop then reads it as markup. */
function withoutMarkup(text: string): string {
  return text.replaceAll('\\', '\\\\').replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export const desktopChannels: ChannelSource = ({ ACCA_DESKTOP = '' }) => {
  if (/^(off|no|false|0)$/i.test(ACCA_DESKTOP) || !readSection(notifySection).desktop) return [];
  const desktop = desktopOf(process.platform, process.env);
  const file = desktop && findExecutable(desktop.program, process.env, '/');
  if (!desktop || !file) return [];
  const send = (message: Message): Promise<void> =>
    new Promise((shown, failed) => {
      const { args, env } = desktop.invocation(message);
      const options = { env: { ...withoutChannelSecrets(process.env), ...env }, timeout: SEND_TIMEOUT };
      execFile(...toSpawn(file, args, options), (error) => {
        const remedy = 'Log in to the desktop, or: acca config set notify.desktop false';
        if (error) failed(new ChannelFault(`${desktop.program} could not show a notice.`, remedy));
        else shown();
      });
    });
  return [{ name: 'desktop', showsFolders: true, gap: 0, send, check: async () => {} }];
};
