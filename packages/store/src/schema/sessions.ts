import type { DeadlineKind } from '@acca/protocol/events/session';
import type { LaunchRecord, SessionContext, SessionState } from '@acca/protocol/session';
import type { ProcessIdentity } from '@acca/protocol/signals';
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const sessions = sqliteTable(
  'sessions',
  {
    id: text('id').primaryKey(),
    name: text('name'),
    tool: text('tool').notNull(),
    profile: text('profile').notNull(),
    cwd: text('cwd').notNull(),
    launch: text('launch', { mode: 'json' }).$type<LaunchRecord>().notNull(),
    shareOutput: integer('share_output', { mode: 'boolean' }).notNull(),
    startedBy: text('started_by'),
    createdAt: integer('created_at').notNull(),
    updatedAt: integer('updated_at').notNull(),
    /** Null while anything runs or is planned. */
    endedAt: integer('ended_at'),
    archivedAt: integer('archived_at'),
    state: text('state').$type<SessionState>().notNull(),
    context: text('context', { mode: 'json' }).$type<SessionContext>().notNull(),
    hostId: text('host_id'),
    hostProcess: text('host_process', { mode: 'json' }).$type<ProcessIdentity>(),
    signalsSeen: integer('signals_seen').notNull(),
    agentProcess: text('agent_process', { mode: 'json' }).$type<ProcessIdentity>(),
    conversationId: text('conversation_id'),
    cursor: integer('cursor').notNull(),
  },
  (table) => [
    index('sessions_by_end').on(table.endedAt),
    index('sessions_by_name').on(table.name),
    index('sessions_by_host').on(table.hostId),
  ],
);

export const events = sqliteTable(
  'events',
  {
    seq: integer('seq').primaryKey(),
    at: integer('at').notNull(),
    sessionId: text('session_id'),
    actor: text('actor').notNull(),
    type: text('type').notNull(),
    payload: text('payload', { mode: 'json' }).$type<Record<string, unknown>>().notNull(),
    stateBefore: text('state_before').$type<SessionState>(),
    stateAfter: text('state_after').$type<SessionState>(),
  },
  (table) => [
    index('events_by_session').on(table.sessionId),
    index('events_by_time').on(table.at),
    index('events_by_type').on(table.type, table.at),
  ],
);

export const scheduledJobs = sqliteTable(
  'scheduled_jobs',
  {
    sessionId: text('session_id').primaryKey(),
    kind: text('kind').$type<DeadlineKind>().notNull(),
    dueAt: integer('due_at').notNull(),
  },
  (table) => [index('jobs_by_time').on(table.dueAt)],
);

/** How far a subscriber with outside effects has got. */
export const cursors = sqliteTable('cursors', {
  name: text('name').primaryKey(),
  position: integer('position').notNull(),
});
