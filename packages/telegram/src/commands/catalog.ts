import { showLog, showScreen, showStatus } from './look';
import type { BotCommand } from './request';
import { confirmText, discardText, requestText } from './send';
import { approve, cancel, resumeNow } from './steer';

const LISTED: Record<string, BotCommand> = {
  status: { syntax: '', description: 'sessions, usage and what happens next', run: showStatus },
  resume_now: { syntax: 'ID', description: 'try to continue now', run: resumeNow },
  cancel: { syntax: 'ID', description: 'drop the pending resume', run: cancel },
  log: { syntax: '[ID]', description: 'the latest events', run: showLog },
  peek: { syntax: 'ID', description: 'the screen, if the session shares it', run: showScreen },
  send: { syntax: 'ID TEXT', description: 'give a prompt, once you confirm it', run: requestText },
  confirm: { syntax: 'TOKEN', description: 'let that prompt go', run: confirmText },
  discard: { syntax: 'TOKEN', description: 'throw that prompt away', run: discardText },
  approve: { syntax: 'ID', description: 'allow a dispatch that an agent asked for', run: approve },
  help: { syntax: '', description: 'this list', run: () => HELP },
};

export const BOT_COMMANDS = new Map(Object.entries({ ...LISTED, start: LISTED.help as BotCommand }));

export const MENU = Object.entries(LISTED).map(([command, { description }]) => ({ command, description }));

export const HELP: string = [
  ...Object.entries(LISTED).map(([name, { syntax, description }]) => `${`/${name} ${syntax}`.trim()}: ${description}`),
  '',
  "An ID is a session's name or the start of its id.",
].join('\n');

/** One word, or a slash, was meant as a command. Anything else was most likely meant for an agent. */
export function explainNonCommand(text: string): string {
  const advice = /^(\/|\S+$)/.test(text.trim())
    ? `\n\n${HELP}`
    : ' To give an agent a prompt: /send ID TEXT. See /help';
  return `That is no command, and nothing was done.${advice}`;
}

/** Reads `/name@bot rest`. Telegram has no dash in a command, so `resume-now` is taken as the terminal spells it too. */
export function parseCommand(text: string, botName: string): { name: string; rest: string } | null {
  const match = /^(?:\/|(?:acca\s+)?(?=resume[-_]now))([\w-]{1,32})(?:@(\w{1,64}))?(?=\s|$)/i.exec(text.trim());
  if (!match) return null;
  const [whole, name = '', addressee = botName] = match;
  if (addressee.toLowerCase() !== botName.toLowerCase()) return null;
  return { name: name.toLowerCase().replaceAll('-', '_'), rest: text.trim().slice(whole.length).trim() };
}
