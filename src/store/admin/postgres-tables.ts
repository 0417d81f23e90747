import { sql } from 'kysely';
import { UserError } from '../../support/errors.js';
import type { Db } from '../store.js';

/** Kysely's record of migrations, which each database keeps for itself. */
export const isLedger = (table: string): boolean => table.startsWith('kysely_migration');

/** The tables of the current schema, each after those that it refers to. */
export async function tablesInOrder(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string; parents: string[] }>`
    select child.relname as name, array(
      select parent.relname::text from pg_constraint join pg_class parent on parent.oid = confrelid
      where conrelid = child.oid and contype = 'f' and parent.oid <> child.oid
    ) as parents
    from pg_class child join pg_namespace on pg_namespace.oid = relnamespace
    where relkind = 'r' and nspname = current_schema() order by 1`.execute(db.sql);
  const waiting = new Map(rows.filter(({ name }) => !isLedger(name)).map(({ name, parents }) => [name, parents]));
  const ordered: string[] = [];
  while (waiting.size > 0) {
    const [next] = [...waiting].find(([, parents]) => !parents.some((parent) => waiting.has(parent))) ?? [];
    if (next === undefined)
      throw new UserError(
        `The tables ${[...waiting.keys()].join(', ')} refer to each other. Use a new, empty database.`,
      );
    waiting.delete(next);
    ordered.push(next);
  }
  return ordered;
}

export async function hasRows(db: Db, table: string): Promise<boolean> {
  return (await sql`select 1 from ${sql.id(table)} limit 1`.execute(db.sql)).rows.length > 0;
}

/** Rows that came with their own ids did not advance the sequences behind them. */
export async function catchUpSequences(db: Db, table: string): Promise<void> {
  const { rows } = await sql<{ name: string; sequence: string | null }>`
    select column_name as name, pg_get_serial_sequence(quote_ident(table_name), column_name) as sequence
    from information_schema.columns where table_schema = current_schema() and table_name = ${table}`.execute(db.sql);
  for (const { name, sequence } of rows)
    if (sequence) await sql`select setval(${sequence}, max(${sql.id(name)})) from ${sql.id(table)}`.execute(db.sql);
}
