import Database from 'better-sqlite3';
import { CompiledQuery, Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import type { Schema } from '../schema.js';
import type { Store, Work } from '../store.js';

const PATIENCE = 50;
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
];

const begin = CompiledQuery.raw('begin immediate');
const commit = CompiledQuery.raw('commit');
const savepoint = CompiledQuery.raw('savepoint job');
const release = CompiledQuery.raw('release job');
const undo = CompiledQuery.raw('rollback to job');

interface Job {
  /** Returns what to do once the commit is through. */
  run(sql: Kysely<Schema>): Promise<() => void>;
  fail(error: unknown): void;
}

/** A commit waits for the disk, so the transactions that arrive together share one, each under a savepoint. */
export class SqliteStore implements Store {
  readonly postgres = false;
  readonly sql: Kysely<Schema>;
  readonly #database: Database.Database;
  readonly #queue: Job[] = [];
  #committing = false;
  #soon: NodeJS.Timeout | undefined;

  constructor(path: string) {
    this.#database = new Database(path);
    for (const pragma of PRAGMAS) this.#database.pragma(pragma);
    this.sql = new Kysely({ dialect: new SqliteDialect({ database: cachingStatements(this.#database) }) });
  }

  transact<T>(work: Work<T>): Promise<T> {
    this.#commitNext();
    return this.#enqueue(work);
  }

  transactSoon<T>(work: Work<T>): Promise<T> {
    this.#soon ??= setTimeout(() => this.#commitNext(), PATIENCE);
    return this.#enqueue(work);
  }

  // One process owns the file, so there is nobody to tell.
  async nudge(): Promise<void> {}
  onNudge(): void {}

  async close(): Promise<void> {
    if (this.#queue.length > 0) await this.transact(async () => {}).catch(() => {});
    await this.sql.destroy();
    this.#database.close();
  }

  #enqueue<T>(work: Work<T>): Promise<T> {
    return new Promise((resolve, fail) => {
      const run = async (sql: Kysely<Schema>): Promise<() => void> => {
        const committed: (() => void)[] = [];
        const result = await work({
          sql,
          postgres: false,
          afterCommit: (callback) => committed.push(callback),
          whenVisible: (callback) => callback(),
        });
        return () => {
          resolve(result);
          for (const callback of committed) callback();
        };
      };
      this.#queue.push({ run, fail });
    });
  }

  #commitNext(): void {
    if (this.#committing) return;
    this.#committing = true;
    setImmediate(() => this.#commit());
  }

  async #commit(): Promise<void> {
    const finishers: (() => void)[] = [];
    let taken: Job[] | undefined;
    const closeBatch = (): Job[] => {
      clearTimeout(this.#soon);
      this.#soon = undefined;
      this.#committing = false;
      return this.#queue.splice(0);
    };
    try {
      await this.sql.connection().execute(async (sql) => {
        try {
          await sql.executeQuery(begin);
          // A job may queue another, which this loop reaches too.
          for (const job of this.#queue) finishers.push(await this.#underSavepoint(sql, job));
          taken = closeBatch();
          await sql.executeQuery(commit);
        } finally {
          if (this.#database.inTransaction) this.#database.exec('rollback');
        }
      });
    } catch (error) {
      for (const job of taken ?? closeBatch()) job.fail(error);
      return;
    }
    for (const finish of finishers) finish();
  }

  async #underSavepoint(sql: Kysely<Schema>, job: Job): Promise<() => void> {
    await sql.executeQuery(savepoint);
    const finish = await job.run(sql).catch(async (error: unknown) => {
      // A full disk rolls back the whole transaction, and so fails every job in it.
      if (!this.#database.inTransaction) throw error;
      await sql.executeQuery(undo);
      return () => job.fail(error);
    });
    await sql.executeQuery(release);
    return finish;
  }
}

function cachingStatements(database: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close: () => database.close(),
    prepare(sql) {
      const statement = statements.get(sql) ?? database.prepare(sql);
      if (statements.size < CACHED_STATEMENTS) statements.set(sql, statement);
      return statement;
    },
  };
}
