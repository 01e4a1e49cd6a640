import { getTableColumns, type Placeholder, type SQL, sql, type Table } from 'drizzle-orm';
import type { Database } from './database';

/** Builds a statement once per connection. Building costs far more than running. */
export function prepared<Statement>(build: (db: Database) => Statement): (db: Database) => Statement {
  const statements = new WeakMap<Database, Statement>();
  return (db) => {
    const statement = statements.get(db) ?? build(db);
    statements.set(db, statement);
    return statement;
  };
}

type Columns<T extends Table, Value> = Record<keyof T['$inferSelect'], Value>;

/** A placeholder for every column, and the assignments with which an upsert takes them over. */
export function placeholdersFor<T extends Table>(
  table: T,
): { values: Columns<T, Placeholder>; updates: Columns<T, SQL> } {
  const columns = Object.entries(getTableColumns(table));
  const values = columns.map(([key]) => [key, sql.placeholder(key)]);
  const updates = columns.map(([key, column]) => [key, sql`excluded.${sql.identifier(column.name)}`]);
  return { values: Object.fromEntries(values), updates: Object.fromEntries(updates) };
}
