import type { ReadFault } from '@acca/protocol/usage';
import { index, integer, primaryKey, real, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';

const account = () => ({ tool: text('tool').notNull(), profile: text('profile').notNull() });

const reading = () => ({
  ...account(),
  window: text('window').notNull(),
  usedPercent: real('used_percent'),
  resetsAt: integer('resets_at'),
  observedAt: integer('observed_at').notNull(),
});

/** The history of each meter. */
export const usageSamples = sqliteTable('usage_samples', { id: integer('id').primaryKey(), ...reading() }, (table) => [
  index('usage_by_window').on(table.tool, table.profile, table.window, table.observedAt),
]);

/** What is known of each window now, so that no reader has to search the history. */
export const usageWindows = sqliteTable(
  'usage_windows',
  {
    ...reading(),
    /** The provider's latest refusal, which outranks the meter until the reset that it named. */
    refusedAt: integer('refused_at'),
    refusedUntil: integer('refused_until'),
    /** No second warning is given before this. */
    warnedUntil: integer('warned_until'),
  },
  (table) => [primaryKey({ columns: [table.tool, table.profile, table.window] })],
);

export const usageAccounts = sqliteTable(
  'usage_accounts',
  {
    id: integer('id').primaryKey(),
    ...account(),
    /** A hash of who was logged in at the latest reading. */
    login: text('login'),
    /** Samples from before this are another login's. */
    loginSince: integer('login_since').notNull().default(0),
    /** The provider's own word at the latest probe, where it gives one. */
    allowed: integer('allowed', { mode: 'boolean' }),
    /** While turns are being paid for with credits: when the window that ran out resets. */
    overageUntil: integer('overage_until'),
    askedAt: integer('asked_at'),
    fault: text('fault').$type<ReadFault>(),
    /** Throttled answers in a row, and the time before which the provider is not asked again. */
    throttles: integer('throttles').notNull().default(0),
    retryAt: integer('retry_at'),
  },
  (table) => [uniqueIndex('accounts_by_profile').on(table.tool, table.profile)],
);
