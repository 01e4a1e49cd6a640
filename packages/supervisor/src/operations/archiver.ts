import { archiveCommand } from '@acca/protocol/commands/operations';
import { AccaError } from '@acca/protocol/errors';
import { handleOf, hasEnded, labelOf } from '@acca/protocol/session';
import { archiveEnded } from '@acca/store/archive';
import { resolveSession } from '@acca/store/sessions';
import type { Actor } from '../daemon';

export const archiver: Actor = ({ bus, commands, db }) => {
  commands.handle(archiveCommand, ({ session: wanted }, { caller }) => {
    const session = wanted === undefined ? undefined : resolveSession(db, wanted);
    if (session && !hasEnded(session)) {
      throw new AccaError(`${labelOf(session)} has not ended. End it first: acca stop ${handleOf(session)}`);
    }
    return bus.transaction(() => {
      const archived = archiveEnded(db, Date.now(), session?.id);
      if (archived > 0) {
        bus.publish({
          actor: caller.name,
          sessionId: session?.id,
          event: { type: 'sessions.archived', count: archived },
        });
      }
      return { archived };
    });
  });
};
