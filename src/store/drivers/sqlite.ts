import { setTimeout as sleep } from 'node:timers/promises';
import type { Kysely, QueryResult } from 'kysely';
import { SECOND } from '../../support/time.js';
import type { Schema } from '../schema.js';
import type { Run, Store, Work } from '../store.js';
import { runCallbacks, type StoreListeners } from './listeners.js';
import { type Job, SharedCommit } from './sqlite-commit.js';
import { type Counts, isLocked, SqliteConnection } from './sqlite-connection.js';
import { kyselyOver } from './sqlite-kysely.js';

const SOON = 250;
/** How long to wait for another program's lock. It leaves time to apologise within Discord's three seconds. */
const LOCK_PATIENCE = 1.5 * SECOND;
const POLL = 20;

/** A commit waits for the disk, so the transactions that arrive together share one, in order of arrival. */
export class SqliteStore implements Store {
  readonly postgres = false;
  readonly run: Run = (sql, parameters) => this.#runAlone(sql, parameters);
  readonly sql: Kysely<Schema> = kyselyOver(this.run);
  readonly #connection: SqliteConnection;
  readonly #queue: Job[] = [];
  #committing: Promise<void> | undefined;
  #dueAt = Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    path: string,
    private readonly listeners: StoreListeners,
  ) {
    this.#connection = new SqliteConnection(path, listeners.onDamage);
  }

  /** A snapshot: subtract an earlier one to get the cost of what came between. */
  get counts(): Counts {
    return { ...this.#connection.counts };
  }

  isTransient(error: unknown): boolean {
    return isLocked(error);
  }

  transact<T>(work: Work<T>): Promise<T> {
    return this.#enqueue(work, true, 0);
  }

  transactSoon<T>(work: Work<T>, wait = SOON): Promise<T> {
    return this.#enqueue(work, false, wait);
  }

  // One process owns the file, so there is nobody to tell.
  async nudge(): Promise<void> {}
  onNudge(): void {}

  /** Whatever cannot be committed in time fails. */
  async close(): Promise<void> {
    const until = performance.now() + LOCK_PATIENCE;
    while (this.#committing || (this.#queue.length > 0 && performance.now() < until)) {
      this.#commitIn(0);
      await sleep(POLL);
    }
    this.#connection.close();
  }

  async #runAlone<Row>(sql: string, parameters: readonly unknown[]): Promise<QueryResult<Row>> {
    for (let until: number | undefined; ; await sleep(POLL)) {
      // There is one connection, on which an open transaction's writes would show.
      while (this.#committing) await this.#committing;
      try {
        return this.#connection.query(sql, parameters);
      } catch (error) {
        until ??= performance.now() + LOCK_PATIENCE;
        if (!isLocked(error) || performance.now() >= until) throw error;
      }
    }
  }

  #enqueue<T>(work: Work<T>, synced: boolean, wait: number): Promise<T> {
    return new Promise((resolve, fail) => {
      const succeed: Job['succeed'] = (result, afterCommit) => {
        resolve(result as T);
        runCallbacks(afterCommit, this.listeners);
      };
      this.#queue.push({ work, synced, alone: false, succeed, fail });
      this.#commitIn(wait);
    });
  }

  /** Brings the next commit forward, never back. One that is under way sees to the next itself. */
  #commitIn(wait: number): void {
    const at = performance.now() + wait;
    if (at >= this.#dueAt) return;
    this.#dueAt = at;
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = setTimeout(() => this.#commit(), wait);
    else setImmediate(() => this.#commit());
  }

  async #commit(): Promise<void> {
    let pause = 0;
    this.#dueAt = -Infinity;
    try {
      const commit = new SharedCommit(this.#connection, this.#queue);
      // Set before the first job starts, since that may set off a read.
      this.#committing = Promise.resolve().then(() => commit.run());
      await this.#committing;
    } catch (error) {
      for (const job of this.#queue.splice(0)) {
        if (isLocked(error) && canWaitForLock(job)) this.#queue.push(job);
        else job.fail(error);
      }
      pause = POLL;
    }
    this.#committing = undefined;
    this.#dueAt = Infinity;
    if (this.#queue.length > 0) this.#commitIn(pause);
  }
}

/** Bookkeeping waits for as long as it takes: no player needs its answer, and it may record a message as sent. */
function canWaitForLock(job: Job): boolean {
  job.lockedOutAt ??= performance.now();
  return !job.synced || performance.now() - job.lockedOutAt < LOCK_PATIENCE;
}
