import { LOCAL, refuseSharingBy } from '@acca/protocol/command';
import { type NewSession, REGISTER_SESSION, type RegisterSession } from '@acca/protocol/commands/sessions';
import { AccaError, usageError } from '@acca/protocol/errors';
import { hasEnded, type Session } from '@acca/protocol/session';
import { printable } from '@acca/protocol/text';
import { localSession } from '@acca/protocol/views';
import type { Caller } from '@acca/protocol/wire';
import { getSession, latestNamed } from '@acca/store/sessions';
import * as z from 'zod/mini';
import type { Actor, Daemon } from '../daemon';

const MAX_NAME_LENGTH = 64;
const ownId = z.string().check(z.regex(/^[a-z\d]{4,16}$/));

const registration: z.ZodMiniType<RegisterSession> = z.object({
  id: ownId,
  hostId: ownId,
  name: z.nullable(z.string()),
  tool: z.string(),
  profile: z.string(),
  cwd: z.string(),
  launch: z.object({
    command: z.string(),
    args: z.array(z.string()),
    env: z.record(z.string(), z.string()),
    credentials: z.nullable(z.object({ names: z.array(z.string()), hash: z.string() })),
    withheldFlags: z.array(z.string()),
  }),
  ask: z.boolean(),
  headless: z.boolean(),
  shareOutput: z.boolean(),
});

/** The one way in which a session begins. Without a host of the caller's, the daemon starts one. */
export function createSession(
  { db, bus }: Daemon,
  id: string,
  wanted: NewSession,
  caller: Caller,
  continued: Pick<Session, 'conversationId' | 'cursor'> | null = null,
): Session {
  const { ask, headless, name, tool, profile, cwd, launch, shareOutput } = wanted;
  if (shareOutput) refuseSharingBy(caller);
  if (name !== null) refuseBadName(name, latestNamed(db, name));
  if (getSession(db, id)) throw new AccaError(`The session id ${id} is taken. Run the command again.`);
  const at = Date.now();
  const unknownYet = { hostId: null, hostProcess: null, agentProcess: null, archivedAt: null };
  const { conversationId, cursor } = continued ?? { conversationId: null, cursor: 0 };
  const columns = { ...unknownYet, id, name, tool, profile, cwd, launch, shareOutput, signalsSeen: 0 };
  const { session } = bus.publish({
    actor: caller.name,
    sessionId: id,
    at,
    event: { type: 'session.created', tool, ask, headless },
    columns: { ...columns, conversationId, cursor, createdAt: at, startedBy: caller.name },
  });
  return session as Session;
}

export const sessionRegistration: Actor = (daemon) => {
  daemon.commands.handleInternal(
    REGISTER_SESSION,
    LOCAL,
    registration,
    async ({ id, hostId, ...wanted }, { caller }) => {
      const session = daemon.bus.transaction(() => {
        const created = createSession(daemon, id, wanted, caller);
        daemon.bus.publish({
          actor: caller.name,
          sessionId: id,
          event: { type: 'host.assigned', hostId, replacement: false },
        });
        return created;
      });
      await daemon.hosts.hostOf(id);
      return localSession(session, Date.now());
    },
  );
};

function refuseBadName(name: string, bearer: Session | null): void {
  if (
    name.trim() !== name ||
    name === '' ||
    name.startsWith('-') ||
    name.length > MAX_NAME_LENGTH ||
    /[\n\t]/.test(name) ||
    printable(name) !== name
  ) {
    throw usageError(
      `A name is 1 to ${MAX_NAME_LENGTH} printable characters and starts with no dash or space. Choose another.`,
    );
  }
  if (bearer && !hasEnded(bearer)) {
    throw usageError(`An open session is already called "${name}". Choose another name, or: acca attach ${name}`);
  }
}
