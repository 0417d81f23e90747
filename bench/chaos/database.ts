import { execFile } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import PQueue from 'p-queue';
import pg from 'pg';
import { shipped } from '../../src/files/shipped.js';
import { listenOnLoopback, stopListening } from '../../src/practice/loopback.js';
import { codeOf } from '../../src/support/errors.js';
import { scratch } from '../bot/process.js';

const FOLDER = join(scratch, 'postgres');

const run = async (program: string, ...args: string[]): Promise<string> =>
  (await promisify(execFile)(program, args)).stdout.trim();

const control = (action: string, port: string): Promise<string> =>
  run(shipped('scripts/postgres.sh'), action, FOLDER, port);

function signal(pids: number[], name: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, name);
    } catch (error) {
      if (codeOf(error) !== 'ESRCH') throw error;
    }
  }
}

/** A PostgreSQL server of the run's own. One thing is done to it at a time. */
export class Database {
  readonly #line = new PQueue({ concurrency: 1 });

  static async start(): Promise<Database> {
    mkdirSync(FOLDER);
    chmodSync(scratch, 0o755);
    const holder = createServer();
    const { port } = new URL(await listenOnLoopback(holder, 0));
    await stopListening(holder);
    return new Database(await control('start', port), port);
  }

  private constructor(
    readonly url: string,
    private readonly port: string,
  ) {}

  /** Returns how many rows the statement found or changed. */
  count(sql: string, ...values: unknown[]): Promise<number> {
    return this.#inTurn(() => this.#count(sql, values));
  }

  async restart(): Promise<void> {
    await this.#inTurn(() => control('restart', this.port));
  }

  /** Suspends the server's processes, so that connections stay open and silent. Resolves to whether a query hung. */
  freeze(milliseconds: number): Promise<boolean> {
    return this.#inTurn(async () => {
      const postmaster = Number.parseInt(readFileSync(join(FOLDER, 'data/postmaster.pid'), 'utf8'), 10);
      const pids = [postmaster];
      let query: Promise<boolean> | undefined;
      try {
        signal(pids, 'SIGSTOP');
        pids.push(...(await run('pgrep', '-P', String(postmaster))).split('\n').map(Number));
        signal(pids, 'SIGSTOP');
        query = this.#count('select 1', []).then(() => false);
        return await Promise.race([query, sleep(milliseconds, true)]);
      } finally {
        signal(pids, 'SIGCONT');
        await query;
      }
    });
  }

  async stop(): Promise<void> {
    this.#line.clear();
    await this.#inTurn(() => control('stop', this.port));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.#line.add(work, { throwOnTimeout: true });
  }

  async #count(sql: string, values: unknown[]): Promise<number> {
    const client = new pg.Client(this.url);
    await client.connect();
    const { rowCount } = await client.query(sql, values).finally(() => client.end());
    return rowCount ?? 0;
  }
}
