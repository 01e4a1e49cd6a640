import { getNotice } from '@acca/store/channels';
import { actionData } from '../channels';
import type { Answer, Request } from './request';
import { confirmText, discardText } from './send';
import { carryOut } from './steer';

/** A client can send any data it likes, so the data only points at something that acca stored. */
export async function pressButton(request: Request, data: string): Promise<Answer> {
  const [kind, first = '', index] = data.split(':');
  if (kind === 'confirm') return confirmText(request, first);
  if (kind === 'discard') return discardText(request, first);
  const notice = /^\d{1,15}$/.test(first) ? getNotice(request.daemon.db, Number(first)) : null;
  const action = notice && actionData(notice, Number(index)) === data ? notice.actions[Number(index)] : undefined;
  if (action) return carryOut(request, action.command, action.input);
  request.refuse('button', 'button');
  return 'That button is unknown, so nothing was done. See /status';
}
