import { randomUUID } from 'node:crypto';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { codeOf } from '../../support/errors.js';
import { SECOND } from '../../support/time.js';
import type { Schema } from '../schema.js';
import type { Store, Work } from '../store.js';

const DEADLOCK = '40P01';
const NUDGES = 'parlor_outbox';

// Every bigint here is a time or a count, well inside a JavaScript number.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

export class PostgresStore implements Store {
  readonly postgres = true;
  readonly sql: Kysely<Schema>;
  readonly #pool: pg.Pool;
  readonly #config: pg.ClientConfig;
  readonly #id = randomUUID();
  #listener: pg.Client | undefined;
  #closed = false;

  constructor(url: string) {
    this.#config = {
      connectionString: url,
      types,
      application_name: 'parlor',
      keepAlive: true,
      keepAliveInitialDelayMillis: 5 * SECOND,
      connectionTimeoutMillis: 5 * SECOND,
      // Frees the locks of a process that has frozen, or whose machine has vanished.
      idle_in_transaction_session_timeout: 30 * SECOND,
    };
    this.#pool = new pg.Pool(this.#config);
    // A lost connection fails the query that was using it, and the pool opens another.
    this.#pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
    this.sql = new Kysely({ dialect: new PostgresDialect({ pool: this.#pool }) });
  }

  async transact<T>(work: Work<T>, retries = 3): Promise<T> {
    const committed: (() => void)[] = [];
    const afterCommit = (callback: () => void): void => void committed.push(callback);
    let result: T;
    try {
      result = await this.sql
        .transaction()
        .execute((sql) => work({ sql, postgres: true, afterCommit, whenVisible: afterCommit }));
    } catch (error) {
      if (codeOf(error) === DEADLOCK && retries > 0) return this.transact(work, retries - 1);
      throw error;
    }
    for (const callback of committed) callback();
    return result;
  }

  transactSoon<T>(work: Work<T>): Promise<T> {
    return this.transact(work);
  }

  async nudge(): Promise<void> {
    await this.#pool.query('select pg_notify($1, $2)', [NUDGES, this.#id]);
  }

  /** A nudge that is missed while the connection is down costs only a wait for the next poll. */
  onNudge(listener: () => void): void {
    if (this.#closed) return;
    const client = new pg.Client(this.#config);
    this.#listener = client;
    client.on('notification', ({ payload }) => payload !== this.#id && listener());
    client.on('error', () => client.end());
    client.once('end', () => setTimeout(() => this.onNudge(listener), SECOND).unref());
    client
      .connect()
      .then(() => client.query(`listen ${NUDGES}`))
      .catch(() => client.end());
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([this.#listener?.end(), this.sql.destroy()]);
  }
}
