import type { Screen } from '../adapter';
import { withoutOptions } from './arguments';
import { readMode, type ShownMode } from './screen';

/** The agent and the auto-approval that the user last chose, which OpenCode shows but does not record. */
export class Choices {
  private shown: ShownMode | null = null;

  note(screen: Screen): void {
    this.shown = readMode(screen) ?? this.shown;
  }

  /** With no `--agent`, OpenCode takes that of the last prompt. `--auto` is kept only if it was last seen to be on. */
  applyTo(args: string[]): string[] {
    const { agent, isAuto } = this.shown ?? {};
    const kept = withoutOptions(args, isAuto ? ['--agent'] : ['--agent', '--auto']);
    if (!agent) return kept;
    // The screen capitalises the name, so the flag's own spelling is the better one.
    const given = args.map((word) => word.replace(/^--agent=/, '')).find((word) => word.toLowerCase() === agent);
    return [...kept, `--agent=${given ?? agent}`];
  }
}
