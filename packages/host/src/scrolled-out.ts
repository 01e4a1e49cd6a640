// biome-ignore-all lint/suspicious/noControlCharactersInRegex: these are escape sequences

const LINE_END = '\r\n';
const STYLE = /\x1b\[[\d;:]*m/g;
const STYLE_RESET = '\x1b[0m';

/** Any escape but a style, a shift of character set, or a control character in its two-byte form. */
const LASTING_EFFECT = /\x1b(?!\[[\d;:]*m)|[\x0e\x0f]|\xc2[\x80-\x9f]/;

/**
 * Output without the lines that would scroll out of memory before it ends, so that a flood need not be drawn.
 * They are dropped only from a run of nothing but text and styles, and the styles that outlast them are kept.
 */
export function withoutScrolledOut(output: Buffer, rememberedRows: number): Buffer {
  let end = output.length;
  for (let lines = 0; lines <= rememberedRows && end > 0; lines++) end = output.lastIndexOf(LINE_END, end - 1);
  // The first line may finish a sequence that earlier output began.
  const start = output.indexOf(LINE_END);
  if (start >= end) return output;
  const wholeLines = output.toString('latin1', start, output.lastIndexOf(LINE_END));
  if (LASTING_EFFECT.test(wholeLines)) return output;
  const dropped = wholeLines.slice(0, end - start);
  const styles = dropped.slice(Math.max(0, dropped.lastIndexOf(STYLE_RESET))).match(STYLE) ?? [];
  return Buffer.concat([output.subarray(0, start), Buffer.from(styles.join('')), output.subarray(end)]);
}
