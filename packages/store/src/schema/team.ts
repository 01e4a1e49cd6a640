import type { ProcessIdentity } from '@acca/protocol/signals';
import type {
  Audience,
  BatchContent,
  CheckResult,
  NoteKind,
  ReferenceDetails,
  ReferenceStatus,
} from '@acca/protocol/team';
import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';

/** A project has a row from its first `lead take` on. */
export const leads = sqliteTable('leads', {
  project: text('project').primaryKey(),
  holder: text('holder').notNull(),
  /** A person can end an agent's lease without its token. */
  heldByAgent: integer('held_by_agent', { mode: 'boolean' }).notNull(),
  /** Null once released. */
  tokenHash: text('token_hash'),
  fence: integer('fence').notNull(),
  expiresAt: integer('expires_at').notNull(),
  guarding: integer('guarding', { mode: 'boolean' }).notNull(),
  caps: text('caps', { mode: 'json' }).$type<Record<string, number>>().notNull(),
});

export const leadRuns = sqliteTable(
  'lead_runs',
  {
    seq: integer('seq').primaryKey(),
    project: text('project').notNull(),
    id: text('id').notNull(),
    command: text('command', { mode: 'json' }).$type<string[]>().notNull(),
    author: text('author').notNull(),
    fence: integer('fence'),
    /** The acca process that will record the end. */
    process: text('process', { mode: 'json' }).$type<ProcessIdentity>().notNull(),
    startedAt: integer('started_at').notNull(),
    endedAt: integer('ended_at'),
    exitCode: integer('exit_code'),
    clearedBy: text('cleared_by'),
    clearedWhy: text('cleared_why'),
  },
  (table) => [index('lead_runs_by_project').on(table.project)],
);

export const rules = sqliteTable(
  'rules',
  {
    seq: integer('seq').primaryKey(),
    /** Empty for a global rule. */
    project: text('project').notNull(),
    id: text('id').notNull(),
    /** A replacement keeps the place of the rule that it replaces. */
    position: integer('position').notNull(),
    text: text('text').notNull(),
    audiences: text('audiences', { mode: 'json' }).$type<Audience[]>().notNull(),
    attachmentHash: text('attachment_hash'),
    attachment: text('attachment'),
    author: text('author').notNull(),
    createdAt: integer('created_at').notNull(),
    retiredAt: integer('retired_at'),
  },
  (table) => [index('rules_in_force').on(table.project, table.retiredAt)],
);

export const notes = sqliteTable(
  'notes',
  {
    seq: integer('seq').primaryKey(),
    project: text('project').notNull(),
    id: text('id').notNull(),
    kind: text('kind').$type<NoteKind>().notNull(),
    text: text('text').notNull(),
    source: text('source'),
    commit: text('commit_id'),
    corrects: text('corrects'),
    approvedBy: text('approved_by'),
    author: text('author').notNull(),
    createdAt: integer('created_at').notNull(),
  },
  (table) => [
    uniqueIndex('notes_by_id').on(table.project, table.id),
    index('notes_by_project').on(table.project),
    index('notes_by_corrected').on(table.project, table.corrects),
  ],
);

export const evidence = sqliteTable(
  'evidence',
  {
    seq: integer('seq').primaryKey(),
    project: text('project').notNull(),
    card: text('card'),
    check: text('check_name').notNull(),
    commit: text('commit_id').notNull(),
    dirty: integer('dirty', { mode: 'boolean' }).notNull(),
    result: text('result').$type<CheckResult>().notNull(),
    exitCode: integer('exit_code'),
    /** Reported from elsewhere, not run by acca. */
    declared: integer('declared', { mode: 'boolean' }).notNull(),
    source: text('source'),
    author: text('author').notNull(),
    createdAt: integer('created_at').notNull(),
  },
  (table) => [
    index('evidence_by_project').on(table.project),
    index('evidence_by_commit').on(table.project, table.commit),
    index('evidence_by_card').on(table.project, table.card),
  ],
);

export const batches = sqliteTable(
  'batches',
  {
    seq: integer('seq').primaryKey(),
    project: text('project').notNull(),
    id: text('id').notNull(),
    content: text('content', { mode: 'json' }).$type<BatchContent>().notNull(),
    author: text('author').notNull(),
    createdAt: integer('created_at').notNull(),
  },
  (table) => [uniqueIndex('batches_by_id').on(table.project, table.id), index('batches_by_project').on(table.project)],
);

export const batchCards = sqliteTable(
  'batch_cards',
  { project: text('project').notNull(), card: text('card').notNull(), batch: text('batch').notNull() },
  (table) => [primaryKey({ columns: [table.project, table.card, table.batch] })],
);

export const refs = sqliteTable(
  'refs',
  {
    seq: integer('seq').primaryKey(),
    project: text('project').notNull(),
    key: text('key').notNull(),
    details: text('details', { mode: 'json' }).$type<ReferenceDetails>().notNull(),
    status: text('status').$type<ReferenceStatus>().notNull(),
    why: text('why'),
    author: text('author').notNull(),
    createdAt: integer('created_at').notNull(),
  },
  (table) => [
    uniqueIndex('refs_by_key').on(table.project, sql`lower(${table.key})`),
    index('refs_by_project').on(table.project),
  ],
);

/** Every `ref record`. The latest is also on the reference itself. */
export const refRecords = sqliteTable(
  'ref_records',
  {
    seq: integer('seq').primaryKey(),
    project: text('project').notNull(),
    key: text('key').notNull(),
    status: text('status').$type<ReferenceStatus>().notNull(),
    why: text('why'),
    author: text('author').notNull(),
    createdAt: integer('created_at').notNull(),
  },
  (table) => [index('ref_records_by_key').on(table.project, table.key)],
);

export const mail = sqliteTable(
  'mail',
  {
    seq: integer('seq').primaryKey(),
    project: text('project').notNull(),
    id: text('id').notNull(),
    from: text('sender').notNull(),
    to: text('recipient').notNull(),
    /** The recipient in lower case, by which mail is found. */
    box: text('box').notNull(),
    state: text('state').$type<'unread' | 'acknowledged' | 'archived'>().notNull(),
    text: text('text').notNull(),
    sentAt: integer('sent_at').notNull(),
    ackedAt: integer('acked_at'),
  },
  (table) => [
    uniqueIndex('mail_by_id').on(table.project, table.id),
    index('mail_by_box').on(table.project, table.box, table.state),
    index('mail_by_sender').on(table.project, sql`lower(${table.from})`),
  ],
);
