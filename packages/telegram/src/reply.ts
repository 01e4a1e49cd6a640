export const MAX_TEXT_LENGTH = 4096;

export interface Button {
  label: string;
  /** At most 64 bytes. */
  data: string;
}

/** One Telegram message. It is plain text: no part of it is ever parsed as markup. */
export interface Reply {
  text: string;
  /** Follows the text as a code block, in which Telegram makes nothing tappable. */
  quote?: string;
  buttons?: Button[][];
  isSilent?: boolean;
}

/** Swaps the slash of anything that Telegram would make a command of for one that only looks the same. */
export function inert(text: string): string {
  return text.replace(/(?<![A-Za-z0-9_/])\/(?=\w)/g, '\u2215');
}

/** The first `length` UTF-16 units or one fewer, so that no character is cut in two. */
export function head(text: string, length: number): string {
  return text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
}

/** As many whole lines as fit in a message, and a last one that says what was left out. */
export function fitLines(lines: string[], more: string): string {
  const room = MAX_TEXT_LENGTH - more.length - 40;
  let text = '';
  for (const [index, line] of lines.entries()) {
    if (text.length + line.length > room) return `${text}… ${lines.length - index} more lines. ${more}`;
    text += `${line}\n`;
  }
  return text.trim();
}
