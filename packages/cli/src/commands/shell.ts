import { agentNames, loadLauncher } from '@acca/agents/registry';
import { programName } from '@acca/platform/executables';
import { type completionCommand, SHELLS, type Shell, type shellInitCommand } from '@acca/protocol/commands/operations';
import { usageError } from '@acca/protocol/errors';
import { print } from '../output';
import type { Handler } from '../route';
import { AGENT_FUNCTIONS, COMPLETION_SCRIPTS } from '../shell/scripts';

/** Names from config.toml go into the script unquoted. */
const PLAIN_WORD = /^[a-z][\w-]*$/i;

export const completion: Handler<typeof completionCommand> = ({ shell }) => print(COMPLETION_SCRIPTS[shellOf(shell)]);

export const shellInit: Handler<typeof shellInitCommand> = async ({ shell }) => {
  const define = AGENT_FUNCTIONS[shellOf(shell)];
  for (const name of agentNames()) {
    const launcher = await loadLauncher(name).catch(() => null);
    if (!launcher || !PLAIN_WORD.test(name)) continue;
    // An agent of the user's own may be started by an interpreter, whose name must not be taken over.
    const isOwnProgram = await loadLauncher(launcher.command).then(
      ({ id }) => id === launcher.id && PLAIN_WORD.test(launcher.command),
      () => false,
    );
    print(define(isOwnProgram ? launcher.command : name, name));
  }
};

function shellOf(given: string | undefined): Shell {
  const name = given ?? programName(process.env.SHELL ?? (process.platform === 'win32' ? 'powershell' : ''));
  const shell = SHELLS.find((known) => known === (name === 'pwsh' ? 'powershell' : name));
  if (!shell) throw usageError(`Name your shell: ${SHELLS.join(', ')}.`);
  return shell;
}
