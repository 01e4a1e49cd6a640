import { StringDecoder } from 'node:string_decoder';

const MAX_LINE_CHARACTERS = 1024 * 1024;

/** Cuts output into lines. Of an endless line only the start is kept. */
export class LineSplitter {
  private readonly decoder = new StringDecoder();
  private partial = '';

  constructor(private readonly onLine: (line: string) => void) {}

  push(bytes: Buffer): void {
    const pieces = this.decoder.write(bytes).split('\n');
    const rest = pieces.pop() ?? '';
    for (const piece of pieces) {
      this.extend(piece);
      this.flush();
    }
    this.extend(rest);
  }

  flush(): void {
    if (this.partial) this.onLine(this.partial.trimEnd());
    this.partial = '';
  }

  private extend(piece: string): void {
    if (this.partial.length < MAX_LINE_CHARACTERS) this.partial += piece;
  }
}
