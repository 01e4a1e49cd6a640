import { shareCommand } from '@acca/protocol/commands/channels';
import type { Session } from '@acca/protocol/session';
import { localSession } from '@acca/protocol/views';
import { resolveSession } from '@acca/store/sessions';
import type { Actor } from '@acca/supervisor/daemon';

/** Switches whether `/peek` may show a session's screen. */
export const sharing: Actor = ({ bus, db, commands }) => {
  commands.handle(shareCommand, ({ session: wanted, off = false }, { caller }) => {
    const shared = !off;
    const { session } = bus.publish({
      actor: caller.name,
      sessionId: resolveSession(db, wanted).id,
      event: { type: 'output.shared', shared },
      columns: { shareOutput: shared },
    });
    return { session: localSession(session as Session, Date.now()), shared };
  });
};
