import type { Terminal } from '@xterm/headless';

const CURSOR_VISIBLE = 25;
const BRACKETED_PASTE = 2004;

/** Mouse encodings, alternate scroll and colour-scheme reports. */
const UNSERIALISED_MODES = [1005, 1006, 1007, 1015, 1016, 2031];
const MAX_KEYBOARD_STACK = 16;

type Parameters = (number | number[])[];

/** Follows the modes that a serialised screen leaves out, so that `attach` can set them again. */
export class TerminalModes {
  private readonly privateModes = new Map<number, boolean>();
  private keyboardFlags: number[] = [];
  private readonly lastSequence = new Map<string, string>();

  constructor(
    { parser }: Terminal,
    private readonly onPasteMode: (isOn: boolean) => void,
  ) {
    const watch = (
      id: { prefix?: string; intermediates?: string; final: string },
      note: (values: number[]) => void,
    ): void => {
      parser.registerCsiHandler(id, (parameters: Parameters) => {
        note(parameters.flat());
        return false;
      });
    };
    watch({ prefix: '?', final: 'h' }, (modes) => this.setModes(modes, true));
    watch({ prefix: '?', final: 'l' }, (modes) => this.setModes(modes, false));
    watch({ prefix: '>', final: 'u' }, ([flags = 0]) => {
      this.keyboardFlags = [...this.keyboardFlags, flags].slice(-MAX_KEYBOARD_STACK);
    });
    watch({ prefix: '<', final: 'u' }, ([count]) => this.keyboardFlags.splice(-(count || 1)));
    watch({ prefix: '>', final: 'm' }, (values) => this.lastSequence.set('otherKeys', `\x1b[>${values.join(';')}m`));
    watch({ intermediates: ' ', final: 'q' }, ([style = 0]) => this.lastSequence.set('cursor', `\x1b[${style} q`));
    // Setting the scroll region moves the cursor, hence the save and restore around it.
    watch({ final: 'r' }, (rows) =>
      this.lastSequence.set('region', rows.length > 1 ? `\x1b7\x1b[${rows.join(';')}r\x1b8` : ''),
    );
  }

  sequences(): string {
    const modes = UNSERIALISED_MODES.filter((mode) => this.privateModes.get(mode)).map((mode) => `\x1b[?${mode}h`);
    const cursor = this.privateModes.get(CURSOR_VISIBLE) === false ? '\x1b[?25l' : '';
    return [
      ...modes,
      cursor,
      ...this.keyboardFlags.map((flags) => `\x1b[>${flags}u`),
      ...this.lastSequence.values(),
    ].join('');
  }

  reset(): void {
    this.privateModes.clear();
    this.lastSequence.clear();
    this.keyboardFlags = [];
  }

  private setModes(modes: number[], on: boolean): void {
    for (const mode of modes) {
      if (mode === CURSOR_VISIBLE || UNSERIALISED_MODES.includes(mode)) this.privateModes.set(mode, on);
      if (mode === BRACKETED_PASTE) this.onPasteMode(on);
    }
  }
}
