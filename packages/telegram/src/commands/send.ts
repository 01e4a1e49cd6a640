import type { ConfirmationStep } from '@acca/protocol/events/remote';
import { labelOf, type Session } from '@acca/protocol/session';
import { printable } from '@acca/protocol/text';
import { MINUTE } from '@acca/protocol/time';
import { publicSession } from '@acca/protocol/views';
import type { Confirmation } from '@acca/store/confirmations';
import { getSession, resolveSession } from '@acca/store/sessions';
import { TOKEN_LIFE } from '../gate';
import { head, inert, MAX_TEXT_LENGTH, type Reply } from '../reply';
import { nameOf } from './look';
import type { Answer, Request } from './request';

/** Leaves room in a message for the lines above the text. */
const PART_LENGTH = MAX_TEXT_LENGTH - 600;

/** Tag characters and zero-width spaces show as nothing in the echo, and an agent would still read them. */
const INVISIBLE = /[\u{e0000}-\u{e01ef}]|[\u200b\u2060-\u2064\ufeff]/gu;

export function requestText(request: Request, rest: string): Answer {
  const [wanted = ''] = rest.split(/\s/, 1);
  const text = printable(rest.slice(wanted.length)).replace(INVISIBLE, '').trim();
  if (text === '') return 'Name the session, then give the text: /send ID TEXT';
  const session = resolveSession(request.daemon.db, wanted);
  const token = request.gate.request(request, session.id, text);

  const first = head(text, PART_LENGTH);
  const lead = `For ${nameOf(session)}, not sent yet:`;
  const echo: Reply[] = first === text ? [] : [{ text: lead, quote: first }];
  const how = `To send it, within ${TOKEN_LIFE / MINUTE} minutes: /confirm ${token}`;
  const buttons = [
    { label: 'Confirm', data: `confirm:${token}` },
    { label: 'Discard', data: `discard:${token}` },
  ];
  const last =
    echo.length === 0
      ? { text: `${how}\n${lead}`, quote: text }
      : { text: `${how}\nThe text goes on:`, quote: text.slice(first.length) };
  return [...echo, { ...last, buttons: [buttons] }];
}

export function confirmText(request: Request, typed: string): Answer {
  return settle(request, 'confirm', typed, (confirmation, token) => request.gate.confirm(confirmation, token));
}

export function discardText(request: Request, typed: string): Answer {
  return settle(request, 'discard', typed, (confirmation) => request.gate.decline(confirmation));
}

function settle(
  request: Request,
  command: string,
  typed: string,
  step: (confirmation: Confirmation, token: string) => ConfirmationStep | null,
): Answer {
  if (typed === '') return `Press the button, or give the token too: /${command} TOKEN`;
  const token = typed.toUpperCase();
  const confirmation = request.gate.find(request, token);
  const state = confirmation && request.once(() => step(confirmation, token));
  if (!state) request.refuse(command, 'token');
  if ((state ?? confirmation?.state) === 'expired')
    return 'That token has expired, and nothing was sent. Use /send again.';
  if (!confirmation || !state) return 'That token is unknown, used up or not yours, so nothing was done.';
  if (state === 'declined') return 'Discarded. Nothing was sent.';
  // A receipt follows by itself, for a drop now as for a delivery later.
  if (state === 'dropped') return [];
  const session = getSession(request.daemon.db, confirmation.sessionId) as Session;
  const { next } = publicSession(session, Date.now());
  return inert(`Queued for ${labelOf(session)}. ${next} You will hear when its turn begins.`);
}
