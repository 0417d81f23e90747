import Database from 'better-sqlite3';
import type { QueryResult } from 'kysely';
import { codeOf } from '../../support/errors.js';

const CACHED_STATEMENTS = 500;

const PRAGMAS = [
  'journal_mode = WAL',
  'synchronous = FULL',
  'foreign_keys = ON',
  // Zeroes what is deleted wherever that costs no write. A shutdown after an erasure clears the rest.
  'secure_delete = FAST',
  // Every savepoint and every RETURNING clause needs scratch space.
  'temp_store = MEMORY',
  // Games write the same few pages again and again, so a longer log means fewer copies.
  'wal_autocheckpoint = 4000',
  // SQLite's own wait for a lock would block the event loop.
  'busy_timeout = 0',
];

/** Totals since the file was opened. */
export interface Counts {
  queries: number;
  /** Begin, commit, rollback, savepoint, release, and turning syncing on or off. */
  transactionStatements: number;
  /** Commits made with syncing on, even one that had nothing to write. */
  syncedCommits: number;
}

type TransactionStatement =
  'begin immediate' | 'commit' | 'rollback' | 'savepoint job' | 'release job' | 'rollback to job';

export const isLocked = (error: unknown): boolean => String(codeOf(error)).startsWith('SQLITE_BUSY');
export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(String(codeOf(error)));

/** Runs cached statements on one SQLite file. It never waits for a lock. */
export class SqliteConnection {
  readonly counts: Counts = { queries: 0, transactionStatements: 0, syncedCommits: 0 };
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  #syncing = true;

  constructor(
    path: string,
    private readonly onDamage: () => void,
  ) {
    this.#database = new Database(path);
    try {
      for (const pragma of PRAGMAS) this.#database.pragma(pragma);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get inTransaction(): boolean {
    return this.#database.inTransaction;
  }

  query<Row>(sql: string, parameters: readonly unknown[]): QueryResult<Row> {
    this.counts.queries++;
    try {
      const statement = this.#statement(sql);
      if (!this.#syncing && !statement.readonly && !this.inTransaction) this.#setSyncing(true);
      if (statement.reader) return { rows: statement.all(parameters) as Row[] };
      const { changes, lastInsertRowid } = statement.run(parameters);
      return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
    } catch (error) {
      throw this.#noticed(error);
    }
  }

  /** SQLite must be told before a transaction whether its commit will wait for the disk. */
  begin(synced: boolean): void {
    if (synced !== this.#syncing) this.#setSyncing(synced);
    this.run('begin immediate');
  }

  commit(): void {
    this.run('commit');
    if (this.#syncing) this.counts.syncedCommits++;
  }

  run(sql: TransactionStatement): void {
    this.counts.transactionStatements++;
    try {
      this.#statement(sql).run();
    } catch (error) {
      throw this.#noticed(error);
    }
  }

  close(): void {
    this.#database.close();
  }

  #setSyncing(on: boolean): void {
    this.counts.transactionStatements++;
    // This pragma acts as it is compiled, so it cannot be cached.
    this.#database.exec(`pragma synchronous = ${on ? 'FULL' : 'NORMAL'}`);
    this.#syncing = on;
  }

  #statement(sql: string): Database.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      // Lists of many lengths fill the cache with statements that never come again.
      if (this.#statements.size >= CACHED_STATEMENTS) this.#statements.clear();
      statement = this.#database.prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  #noticed(error: unknown): unknown {
    if (isDamage(error)) this.onDamage();
    return error;
  }
}
