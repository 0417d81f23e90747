import { setImmediate } from 'node:timers/promises';
import type { Kysely, QueryResult } from 'kysely';
import { SECOND } from '../../support/time.js';
import { isBusy } from '../../support/yielding.js';
import type { Schema } from '../schema.js';
import type { Run, Tx, Work } from '../store.js';
import type { SqliteConnection } from './sqlite-connection.js';
import { kyselyOver } from './sqlite-kysely.js';

/** After this a commit takes no more jobs, so that the event loop gets a turn. */
const LONGEST_COMMIT = 50;
/** A job that makes no query for this long is waiting for something else. */
const STUCK = SECOND;

/** One call of `transact` or `transactSoon`. */
export interface Job {
  work: Work<unknown>;
  synced: boolean;
  /** It was lost with a shared commit, and runs once more by itself. */
  alone: boolean;
  /** When it first found the file locked. */
  lockedOutAt?: number;
  succeed(result: unknown, afterCommit: (() => void)[]): void;
  fail(error: unknown): void;
}

interface Done {
  job: Job;
  result: unknown;
  afterCommit: (() => void)[];
}

/** A class, since a getter in an object literal would keep all that a job touched alive until a full collection. */
class SqliteTx implements Tx {
  readonly postgres = false;
  #sql: Kysely<Schema> | undefined;

  constructor(
    readonly run: Run,
    readonly afterCommit: Tx['afterCommit'],
  ) {}

  get sql(): Kysely<Schema> {
    this.#sql ??= kyselyOver(this.run);
    return this.#sql;
  }

  whenVisible(callback: () => void): void {
    callback();
  }
}

/** One SQLite transaction, shared by the jobs at the front of a queue. No job's failure is another's. */
export class SharedCommit {
  readonly #synced: boolean;
  readonly #done: Done[] = [];
  #stuck: NodeJS.Timeout | undefined;
  /** How many queries are waiting for the event loop's next turn. */
  #yielding = 0;
  #abandonJob: (error: Error) => void = () => {};

  /** Throws if the file is locked. */
  constructor(
    private readonly connection: SqliteConnection,
    private readonly queue: Job[],
  ) {
    this.#synced = queue.some(({ synced }) => synced);
    connection.begin(this.#synced);
  }

  /** Takes jobs off the queue, including any that they add to it, and settles them or puts them back. */
  async run(): Promise<void> {
    const { connection, queue } = this;
    const until = performance.now() + LONGEST_COMMIT;
    this.#stuck = setTimeout(() => {
      if (this.#yielding > 0) this.#stuck?.refresh();
      else this.#abandonJob(new Error('A transaction waited for something other than its own queries.'));
    }, STUCK);
    let running: Job | undefined;
    try {
      for (running = queue.shift(); running; running = this.#nextJob(running, until)) await this.#runJob(running);
      connection.commit();
    } catch (error) {
      this.#putBack(running, error);
      if (connection.inTransaction) connection.run('rollback');
      return;
    } finally {
      clearTimeout(this.#stuck);
      this.#stuck = undefined;
    }
    for (const { job, result, afterCommit } of this.#done) job.succeed(result, afterCommit);
  }

  #nextJob(last: Job, until: number): Job | undefined {
    const [next] = this.queue;
    const fits = next && !last.alone && !next.alone && (this.#synced || !next.synced) && performance.now() < until;
    return fits ? this.queue.shift() : undefined;
  }

  /** Throws if the whole transaction is lost. */
  async #runJob(job: Job): Promise<void> {
    const { connection } = this;
    // The first job has nobody's writes to keep, so a plain rollback undoes it.
    if (this.#done.length === 0) return void this.#done.push(await this.#work(job));
    connection.run('savepoint job');
    let done: Done | undefined;
    try {
      done = await this.#work(job);
    } catch (error) {
      // Some failures, such as a full disk, roll back everything.
      if (!connection.inTransaction) throw error;
      connection.run('rollback to job');
      job.fail(error);
    }
    connection.run('release job');
    if (done) this.#done.push(done);
  }

  async #work(job: Job): Promise<Done> {
    const { connection } = this;
    const afterCommit: (() => void)[] = [];
    let isOver = false;
    const refuseIfOver = (): void => {
      if (isOver || !connection.inTransaction) throw new Error('This transaction is over.');
    };
    // A late query would land in another job's transaction, or in none.
    const runNow: Run = (query, parameters) => {
      refuseIfOver();
      try {
        return connection.query(query, parameters);
      } finally {
        this.#stuck?.refresh();
      }
    };
    // A long job holds up other jobs, but not the gateway or the health checks.
    const runNextTurn = async <Row>(query: string, parameters: readonly unknown[]): Promise<QueryResult<Row>> => {
      this.#yielding++;
      await setImmediate();
      this.#yielding--;
      return runNow<Row>(query, parameters);
    };
    const run: Run = (query, parameters) => (isBusy() ? runNextTurn : runNow)(query, parameters);
    const tx = new SqliteTx(run, (callback) => afterCommit.push(callback));
    try {
      const result = await new Promise((resolve, reject) => {
        this.#abandonJob = reject;
        Promise.resolve(job.work(tx)).then(resolve, reject);
      });
      refuseIfOver();
      return { job, result, afterCommit };
    } finally {
      isOver = true;
    }
  }

  /** With no `culprit` the commit itself failed, and only running each job alone shows whose fault that was. */
  #putBack(culprit: Job | undefined, error: unknown): void {
    const jobs = this.#done.map(({ job }) => job);
    (culprit ?? (jobs.length === 1 ? jobs.pop() : undefined))?.fail(error);
    this.queue.unshift(...jobs.map((job) => ({ ...job, alone: true })));
  }
}
