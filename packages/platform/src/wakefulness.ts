import { powerShell } from './windows/programs';

const STAY_AWAKE = `Add-Type -Namespace Acca -Name Power -MemberDefinition '[DllImport("kernel32.dll")] public static extern uint SetThreadExecutionState(uint flags);'
$continuousAndSystemRequired = [uint32]2147483649
if ([Acca.Power]::SetThreadExecutionState($continuousAndSystemRequired) -eq 0) { exit 1 }
[void][Console]::In.ReadToEnd()`;

/** Keeps the machine awake until its stdin closes, so that the hold ends even if its holder is killed. */
export function stayAwakeCommand(platform: NodeJS.Platform = process.platform): [string, ...string[]] {
  if (platform === 'win32') return powerShell(STAY_AWAKE);
  if (platform === 'darwin') return ['/usr/bin/caffeinate', '-i', '/bin/cat'];
  return ['systemd-inhibit', '--what=sleep', '--who=acca', '--why=A session waits for its usage limit to reset', 'cat'];
}
