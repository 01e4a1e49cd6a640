import { LOCAL } from '@acca/protocol/command';
import { BRIEFING } from '@acca/protocol/commands/sessions';
import { getSession } from '@acca/store/sessions';
import * as z from 'zod/mini';
import type { Actor } from '../daemon';

const request = z.object({ moment: z.enum(['start', 'prompt']) });

export const briefing: Actor = ({ commands, db, briefers }) => {
  commands.handleInternal(BRIEFING, LOCAL, request, async ({ moment }, { caller }) => {
    const session = getSession(db, caller.sessionId ?? '');
    const parts = session ? await Promise.all(briefers.map((briefer) => briefer(session, moment))) : [];
    return parts.filter(Boolean).join('\n\n') || null;
  });
};
