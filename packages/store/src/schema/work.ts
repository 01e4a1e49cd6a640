import type { LaunchRecord, Reason } from '@acca/protocol/session';
import type { Attempt, CardMode, CardStatus, Hold, Outcome, Report } from '@acca/protocol/work';
import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';

const list = (name: string) => text(name, { mode: 'json' }).$type<string[]>().notNull();

export const cards = sqliteTable(
  'cards',
  {
    project: text('project').notNull(),
    id: text('id').notNull(),
    title: text('title'),
    text: text('text').notNull(),
    done: text('done'),
    next: text('next'),
    files: list('files'),
    assignee: text('assignee'),
    priority: integer('priority').notNull(),
    lane: text('lane'),
    mode: text('mode').$type<CardMode>().notNull(),
    after: list('after'),
    worktree: text('worktree'),
    status: text('status').$type<CardStatus>().notNull(),
    outcome: text('outcome').$type<Outcome>(),
    position: integer('position').notNull(),
    createdBy: text('created_by').notNull(),
    createdAt: integer('created_at').notNull(),
    updatedAt: integer('updated_at').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.project, table.id] }),
    // An id names a branch and a folder, and many file systems ignore case.
    uniqueIndex('cards_by_folded_id').on(table.project, sql`lower(id)`),
    uniqueIndex('cards_by_position').on(table.project, table.position),
    index('cards_by_status').on(table.status, table.project, table.priority, table.position),
  ],
);

export const attempts = sqliteTable(
  'attempts',
  {
    id: text('id').primaryKey(),
    project: text('project').notNull(),
    cardId: text('card_id').notNull(),
    number: integer('number').notNull(),
    state: text('state').$type<Attempt['state']>().notNull(),
    requestedBy: text('requested_by').notNull(),
    approvedBy: text('approved_by'),
    worker: text('worker').notNull(),
    choice: text('choice', { mode: 'json' }).$type<Attempt['choice']>().notNull(),
    tool: text('tool').notNull(),
    profile: text('profile').notNull(),
    launch: text('launch', { mode: 'json' }).$type<LaunchRecord>().notNull(),
    prompt: text('prompt'),
    fingerprint: text('fingerprint').notNull(),
    continues: text('continues'),
    origin: text('origin').notNull(),
    folder: text('folder').notNull(),
    branch: text('branch'),
    baseCommit: text('base_commit'),
    timeout: integer('timeout').notNull(),
    idleTimeout: integer('idle_timeout').notNull(),
    workedMs: integer('worked_ms').notNull(),
    workingSince: integer('working_since'),
    hold: text('hold').$type<Hold>(),
    sessionId: text('session_id').notNull(),
    outcome: text('outcome').$type<Outcome>(),
    sessionReason: text('session_reason').$type<Reason>(),
    detail: text('detail'),
    changed: list('changed'),
    outsideScope: list('outside_scope'),
    createdAt: integer('created_at').notNull(),
    startedAt: integer('started_at'),
    endedAt: integer('ended_at'),
  },
  (table) => [
    uniqueIndex('attempts_by_card').on(table.project, table.cardId, table.number),
    uniqueIndex('one_live_attempt').on(table.project, table.cardId).where(sql`ended_at is null`),
    uniqueIndex('attempts_by_session').on(table.sessionId),
    index('attempts_by_state').on(table.state),
  ],
);

export const reports = sqliteTable(
  'reports',
  {
    seq: integer('seq').primaryKey(),
    project: text('project').notNull(),
    cardId: text('card_id').notNull(),
    attemptId: text('attempt_id'),
    author: text('author').notNull(),
    source: text('source').$type<Report['source']>().notNull(),
    text: text('text').notNull(),
    unverified: text('unverified'),
    blocked: integer('blocked', { mode: 'boolean' }).notNull(),
    late: integer('late', { mode: 'boolean' }).notNull(),
    at: integer('at').notNull(),
  },
  (table) => [index('reports_by_card').on(table.project, table.cardId)],
);

export const handoffs = sqliteTable(
  'handoffs',
  {
    seq: integer('seq').primaryKey(),
    project: text('project').notNull(),
    cardId: text('card_id').notNull(),
    author: text('author').notNull(),
    plan: text('plan').notNull(),
    next: text('next'),
    keep: text('keep'),
    pending: text('pending'),
    verify: text('verify'),
    at: integer('at').notNull(),
  },
  (table) => [index('handoffs_by_card').on(table.project, table.cardId)],
);
