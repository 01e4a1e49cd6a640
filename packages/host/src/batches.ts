/** Gathers pieces of output, since one large write costs far less than many small ones. */
export class Batches {
  private pieces: Buffer[] = [];
  private bytes = 0;
  private timer: NodeJS.Timeout | null = null;

  constructor(
    private readonly limits: { bytes: number; ms: number },
    private readonly take: (batch: Buffer) => void,
  ) {}

  get isEmpty(): boolean {
    return this.bytes === 0;
  }

  add(piece: Buffer): void {
    this.pieces.push(piece);
    this.bytes += piece.length;
    if (this.bytes >= this.limits.bytes) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), this.limits.ms);
  }

  flush(): void {
    if (this.timer) clearTimeout(this.timer);
    this.timer = null;
    if (this.isEmpty) return;
    const batch = Buffer.concat(this.pieces, this.bytes);
    this.pieces = [];
    this.bytes = 0;
    this.take(batch);
  }
}
