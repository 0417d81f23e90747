import { type Compilable, type CompiledQuery, type Kysely, type QueryResult, type RawBuilder, sql } from 'kysely';
import type { Schema } from './schema.js';

export type Run = <Row>(sql: string, parameters: readonly unknown[]) => QueryResult<Row> | Promise<QueryResult<Row>>;

/** Something to run queries on. */
export interface Db {
  readonly sql: Kysely<Schema>;
  readonly postgres: boolean;
  /** A driver's shorter way than through Kysely, which `prepared` takes. */
  readonly run?: Run;
}

export interface Tx extends Db {
  afterCommit(callback: () => void): void;
  /**
   * Runs as soon as a new transaction would see this one's writes. On SQLite that is early enough to share its commit,
   * though a `transact` never joins one that will not be synced.
   */
  whenVisible(callback: () => void): void;
}

/** It may run twice, and must wait for nothing but queries on `tx`: not the network, and not the store itself. */
export type Work<T> = (tx: Tx) => Promise<T>;

export interface Store extends Db {
  /** Resolves once the work is safely on disk. */
  transact<T>(work: Work<T>): Promise<T>;
  /**
   * For bookkeeping and chores that no player waits for, and that are safe to lose to a power cut. On SQLite it runs
   * ahead of the next `transact` and shares that commit or, after `wait` milliseconds (250), is committed unsynced.
   * Pass a shorter `wait` when other work follows from it. On PostgreSQL it starts at once, and its queries may be slow.
   */
  transactSoon<T>(work: Work<T>, wait?: number): Promise<T>;
  /** Whether `error` came of a lock, a timeout or a lost connection, and so says nothing against the work. */
  isTransient(error: unknown): boolean;
  /** Tells the other processes that there is something to send. */
  nudge(): Promise<void>;
  onNudge(listener: () => void): void;
  close(): Promise<void>;
}

class Placeholder {
  constructor(readonly name: string) {}
}

const placeholders = new Proxy({}, { get: (_, name) => new Placeholder(String(name)) });

/**
 * A query for the hot path, compiled once for each kind of database.
 * `build` gets placeholders for its values, so it may put them in the query but never read them.
 */
export function prepared<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const compiled = new Map<boolean, CompiledQuery<Row>>();
  return async (db, values) => {
    let query = compiled.get(db.postgres);
    if (!query) {
      query = build(db, placeholders as Values).compile();
      compiled.set(db.postgres, query);
    }
    const parameters = query.parameters.map((parameter) =>
      parameter instanceof Placeholder ? values[parameter.name as keyof Values] : parameter,
    );
    return (await (db.run?.<Row>(query.sql, parameters) ?? db.sql.executeQuery<Row>({ ...query, parameters }))).rows;
  };
}

/** For a LIMIT in a prepared query: SQLite compiles a statement anew whenever a bare LIMIT parameter is bound. */
export function atMost(rows: number): RawBuilder<number> {
  return sql<number>`${rows} + 0`;
}

/** The named fields of `values`, for spreading placeholders into a row. */
export function fields<Values, Name extends keyof Values>(values: Values, ...names: Name[]): Pick<Values, Name> {
  return Object.fromEntries(names.map((name) => [name, values[name]])) as Pick<Values, Name>;
}

/** Waits for, then holds until the commit, the lock called `name`. SQLite has one writer, so it needs none. */
export async function lock(tx: Tx, name: string): Promise<void> {
  if (!tx.postgres) return;
  await tx.sql
    .selectNoFrom(({ fn, val }) => fn('pg_advisory_xact_lock', [fn('hashtext', [val(name)])]).as('lock'))
    .execute();
}
