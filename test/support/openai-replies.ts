import { randomUUID } from 'node:crypto';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';

/** An entry of a request's history, in either API. */
export interface Item {
  type?: string;
  role?: string;
  content?: string | { text?: string }[];
}

const COMPACTION = '[compaction]';

export function promptOf(items: Item[]): string {
  if (items.at(-1)?.type === 'compaction_trigger') return COMPACTION;
  const last = items.findLast(({ role, type }) => role === 'user' || role === 'tool' || type?.endsWith('_output'));
  if (last?.role !== 'user') return '[tool result]';
  return typeof last.content === 'string' ? last.content : (last.content?.[0]?.text ?? '');
}

/** Answers in the Responses API. */
export async function streamResponse(
  response: ServerResponse,
  script: string,
  headers: OutgoingHttpHeaders,
): Promise<void> {
  const { id, text, command, pause } = begin(response, script, headers);
  const emit = (type: string, data: object) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  emit('response.created', { response: { id } });
  await pause;
  const item = command
    ? {
        type: 'function_call',
        id: `fc_${id}`,
        call_id: id,
        name: 'exec_command',
        arguments: JSON.stringify({ cmd: command }),
      }
    : { type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text }] };
  emit('response.output_item.done', {
    output_index: 0,
    item: script === COMPACTION ? { type: 'compaction', encrypted_content: 'summary' } : item,
  });
  emit('response.completed', { response: { id, usage: { input_tokens: 10, output_tokens: 5, total_tokens: 15 } } });
  response.end();
}

/** Answers in the Chat Completions API, where `TOOL name {json}` calls any tool. */
export async function streamChat(
  response: ServerResponse,
  script: string,
  headers: OutgoingHttpHeaders,
): Promise<void> {
  const { id, text, command, pause } = begin(response, script, headers);
  const emit = (delta: object, finish_reason: string | null = null) =>
    response.write(`data: ${JSON.stringify({ id, choices: [{ index: 0, delta, finish_reason }] })}\n\n`);
  emit({ role: 'assistant' });
  await pause;
  const [, name, input] = /TOOL (\w+) (\{.*\})/.exec(script) ?? [];
  const call = name
    ? { name, arguments: input }
    : command && { name: 'bash', arguments: JSON.stringify({ command, description: 'Scripted' }) };
  emit(call ? { tool_calls: [{ index: 0, id, type: 'function', function: call }] } : { content: text });
  emit({}, call ? 'tool_calls' : 'stop');
  response.end('data: [DONE]\n\n');
}

function begin(response: ServerResponse, script: string, headers: OutgoingHttpHeaders) {
  response.writeHead(200, { 'content-type': 'text/event-stream', ...headers });
  return {
    id: randomUUID(),
    text: /SAY (.+)/s.exec(script)?.[1] ?? 'Mock reply.',
    command: /RUN (.+)/.exec(script)?.[1],
    pause: delay(1000 * Number(/SLOW (\d+)/.exec(script)?.[1] ?? 0)),
  };
}
