import { WRAPPINGS } from '@acca/agents/contract/wrappings';
import type { Conversation } from './agy-conversation';

const THINKING_MS = 250;

/** The interactive stand-in. It draws its whole screen again after each key and each resize. */
export function openScreen(conversation: Conversation, firstPrompt: string | undefined): void {
  let draft = '';
  let pending: string | null = null;
  const wrapped = (line: string): string[] => WRAPPINGS['at words']?.(line, process.stdout.columns - 2) ?? [];

  function draw(): void {
    const rule = '─'.repeat(process.stdout.columns);
    const history = [...conversation.history, ...(pending === null ? [] : [`> ${pending}`, ''])];
    const hint = pending === null ? (draft ? '' : '? for shortcuts') : 'esc to cancel';
    const input = wrapped(draft).map((row, index) => `${index === 0 ? '>' : ' '} ${row}`);
    const rows = [
      'Antigravity CLI',
      '',
      ...history.flatMap(wrapped),
      rule,
      ...input,
      rule,
      `${hint.padEnd(20)}Gemini Flash`,
    ];
    process.stdout.write(`\x1b[5;1H\x1b[J${rows.slice(5 - process.stdout.rows).join('\r\n')}`);
  }

  function submit(prompt: string): void {
    [pending, draft] = [prompt, ''];
    setTimeout(() => {
      conversation.ask(prompt);
      pending = null;
      draw();
    }, THINKING_MS);
  }

  function quit(): never {
    process.stdout.write(`\r\n\r\nResume: agy --conversation=${conversation.id}\r\n`);
    process.exit(0);
  }

  process.stdin
    .setRawMode(true)
    .setEncoding('utf8')
    .on('data', (keys: string) => {
      for (const key of keys.replaceAll('\x1b[200~', '').replaceAll('\x1b[201~', '')) {
        if (key === '\r' && draft && pending === null) submit(draft);
        else if (key === '\x7f') draft = draft.slice(0, -1);
        else if (key >= ' ') draft += key;
      }
      draw();
    });
  process.on('SIGTERM', quit).stdout.on('resize', draw).write('\x1b[?2004h');
  if (firstPrompt) submit(firstPrompt);
  draw();
}
