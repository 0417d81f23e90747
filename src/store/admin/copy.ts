import type Database from 'better-sqlite3';
import { CompiledQuery, sql } from 'kysely';
import { messageOf, UserError } from '../../support/errors.js';
import { databaseName, postgresTrouble } from '../drivers/address.js';
import { connect, openStore } from '../drivers/open.js';
import { migrate, pendingMigrations } from '../migrations/migrate.js';
import type { Db, Store } from '../store.js';
import { catchUpSequences, hasRows, isLedger, tablesInOrder } from './postgres-tables.js';
import { refuseIfDamaged } from './sqlite-damage.js';
import { asDb, readSqliteFile, refuseIfNotParlors, tablesIn } from './sqlite-file.js';
import { isInUse } from './sqlite-lock.js';

/** One insert ends at whichever comes first. PostgreSQL takes 65,535 values at most. */
const BATCH = { values: 10_000, characters: 1_000_000 };

export interface Progress {
  table: string;
  copied: number;
  total: number;
}

export interface Copied {
  rows: number;
  tables: number;
  /** Tables that something other than Parlor put in the source. */
  leftOut: string[];
}

type OnProgress = (progress: Progress) => void;

/** Copies a SQLite database into an empty PostgreSQL one, in one transaction. No bot can start on either meanwhile. */
export async function copyToPostgres(path: string, url: string, onProgress: OnProgress): Promise<Copied> {
  await readSqliteFile(path, refuseUnfitSource);
  const target = await connect(url);
  let source: Store | undefined;
  try {
    await refuseIfHoldsData(target, url, await tablesInOrder(target));
    await migrate(target);
    // Takes the file's lock, and brings it to the same release as the target.
    source = await openStore(path);
    return await readSqliteFile(path, (file) => target.transact((tx) => copyTables(file, tx, url, onProgress)));
  } catch (error) {
    throw postgresTrouble(url, error);
  } finally {
    await Promise.all([source?.close(), target.close()]);
  }
}

async function refuseUnfitSource(file: Database.Database): Promise<void> {
  refuseIfNotParlors(file);
  if (isInUse(file.name))
    throw new UserError(`Parlor is running on ${file.name}. Stop it first, so that no answer is left behind.`);
  await pendingMigrations(asDb(file));
  refuseIfDamaged(file);
}

async function refuseIfHoldsData(target: Db, url: string, tables: string[]): Promise<void> {
  for (const table of tables) {
    if (!(await hasRows(target, table))) continue;
    throw new UserError(
      `${databaseName(url)} already holds data, in the table ${table}. Nothing was copied. Use a new, empty database.`,
    );
  }
}

async function copyTables(file: Database.Database, tx: Db, url: string, onProgress: OnProgress): Promise<Copied> {
  const theirs = await tablesInOrder(tx);
  await sql`lock table ${sql.join(theirs.map((table) => sql.id(table)))} in exclusive mode`.execute(tx.sql);
  await refuseIfHoldsData(tx, url, theirs);

  const ours = tablesIn(file).filter((table) => !isLedger(table));
  const tables = theirs.filter((table) => ours.includes(table));
  let rows = 0;
  for (const table of tables) {
    rows += await copyTable(file, tx, table, onProgress).catch((error: unknown) => {
      throw new UserError(
        `Cannot copy the table ${table}: ${messageOf(error)}. Nothing was copied, so mend that and run this again.`,
      );
    });
  }
  return { rows, tables: tables.length, leftOut: ours.filter((table) => !tables.includes(table)) };
}

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

async function copyTable(file: Database.Database, tx: Db, table: string, onProgress: OnProgress): Promise<number> {
  const names = file.prepare<[string], string>('select name from pragma_table_info(?)').pluck().all(table);
  const [name, columns] = [quoted(table), names.map(quoted).join()];
  const total = Number(file.prepare(`select count(*) from ${name}`).pluck().get());
  const rows = file.prepare<[], unknown[]>(`select ${columns} from ${name}`).raw().safeIntegers().iterate();
  let copied = 0;
  onProgress({ table, copied, total });
  for (const batch of batches(rows)) {
    let place = 0;
    const tuples = batch.map((row) => `(${row.map(() => `$${++place}`).join()})`);
    const insert = `insert into ${name} (${columns}) overriding system value values ${tuples.join()}`;
    await tx.sql.executeQuery(CompiledQuery.raw(insert, batch.flat()));
    copied += batch.length;
    onProgress({ table, copied, total });
  }
  await catchUpSequences(tx, table);
  // Without statistics, the bot's first queries would be planned for an empty table.
  if (copied > 0) await sql`analyze ${sql.id(table)}`.execute(tx.sql);
  return copied;
}

function* batches(rows: Iterable<unknown[]>): Generator<unknown[][]> {
  let batch: unknown[][] = [];
  let characters = 0;
  for (const row of rows) {
    batch.push(row);
    for (const value of row) if (typeof value === 'string' || Buffer.isBuffer(value)) characters += value.length;
    if (batch.length * row.length < BATCH.values && characters < BATCH.characters) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  if (batch.length > 0) yield batch;
}
