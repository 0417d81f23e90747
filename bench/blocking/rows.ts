/** Fills the bot's database faster than playing could, by copying what it wrote itself. */
import Database from 'better-sqlite3';
import type { Stage } from './stage.js';

export function rewrite<T>({ database }: Stage, work: (db: Database.Database) => T): T {
  const db = new Database(database);
  try {
    return db.transaction(work).immediate(db);
  } finally {
    db.close();
  }
}

export const countOf = ({ database }: Stage, from: string): number => {
  const db = new Database(database, { readonly: true });
  try {
    return db.prepare(`select count(*) from ${from}`).pluck().get() as number;
  } finally {
    db.close();
  }
};

/** SQL for the id of copy number `n`. */
export const copyOf = (column: string): string => `${column} || '-' || n`;

/** Copies the rows that match `where`. `changed` holds SQL for the columns that differ, in which `n` counts from 1. */
export function copyRows(
  db: Database.Database,
  table: string,
  where: string,
  copies: number,
  changed: Record<string, string>,
): void {
  const columns = db.prepare('select name from pragma_table_info(?)').pluck().all(table) as string[];
  db.exec(`with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${copies})
    insert into "${table}" select ${columns.map((name) => changed[name] ?? `"${name}"`)} from copies, "${table}" where ${where}`);
}
