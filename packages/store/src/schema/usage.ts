import { index, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const usageSamples = sqliteTable(
  'usage_samples',
  {
    id: integer('id').primaryKey(),
    tool: text('tool').notNull(),
    profile: text('profile').notNull(),
    window: text('window').notNull(),
    usedPercent: real('used_percent'),
    resetsAt: integer('resets_at'),
    observedAt: integer('observed_at').notNull(),
  },
  (table) => [index('usage_by_window').on(table.tool, table.profile, table.window, table.observedAt)],
);
