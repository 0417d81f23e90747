/**
 * Checks that history, best, stats and the leaderboard cost the same with a million rows as with ten thousand.
 * Every row is in one server, and every result is a different player's, which is the worst case for running totals.
 * Run with: npx tsx bench/memory.ts [history] [scores] [periods] (and TEST_POSTGRES_URL, to measure PostgreSQL too).
 */
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type RawBuilder, sql } from 'kysely';
import { connect } from '../src/store/drivers/open.js';
import { migrate } from '../src/store/migrations/migrate.js';
import { type Bookmark, storiesIn } from '../src/store/queries/history.js';
import { placeOf, scoresOf, topScores } from '../src/store/queries/scores.js';
import type { Store } from '../src/store/store.js';
import type { Period } from '../src/support/calendar.js';

const [FEW, MANY] = [10_000, 1_000_000];
/** A query that read every row would give 100. */
const WORST_RATIO = 3;
const ROUNDS = 200;
const SERVER = '1';
const OPEN = { server: SERVER };
/** A thread whose few stories are the oldest, and the channel that has all the rest. */
const [THREAD, CHANNEL] = ['3', '2'];
const WEEK: Period = { kind: 'week', until: '2030-04-08' };
const MONTH: Period = { kind: 'month', until: '2030-05-01' };

type Query = (store: Store, rows: number) => Promise<unknown[]>;

interface Part {
  /** Makes a row from each number `i` in the table `n`. */
  insert: RawBuilder<unknown>;
  queries: Record<string, Query>;
}

const id = sql`cast(i + 10000000 as text)`;
const deep = (rows: number): Bookmark => ({ side: 'after', laughs: 3, toldAt: rows / 2, id: '' });

async function lastPlace(store: Store, during?: Period): Promise<unknown[]> {
  const scores = await scoresOf(store, SERVER, '10000500', ['madlib', 'twenty'], during);
  return Promise.all(scores.map((score) => placeOf(store, score, during)));
}

const PARTS: Record<string, Part> = {
  history: {
    insert: sql`insert into history (id, server, channel, game, source, title, messages, laughs, "toldAt", body)
      select ${id}, ${sql.lit(SERVER)}, '2', 'madlib', 'zoo', 'Zoo', '', i % 7, i, '{}' from n`,
    queries: {
      'history, first page': (store) => storiesIn(store, OPEN, 'history', 11),
      'history, middle page': (store, rows) => storiesIn(store, OPEN, 'history', 11, deep(rows)),
      'history, paging back': (store, rows) => storiesIn(store, OPEN, 'history', 11, { ...deep(rows), side: 'before' }),
      'best, first page': (store) => storiesIn(store, OPEN, 'best', 11),
      'best, middle page': (store, rows) => storiesIn(store, OPEN, 'best', 11, deep(rows)),
      'quiet channel’s history': (store) => storiesIn(store, { channels: [THREAD] }, 'history', 11),
      'quiet channel’s best': (store) => storiesIn(store, { channels: [THREAD] }, 'best', 11),
      'thread, middle page': (store, rows) =>
        storiesIn(store, { channels: [THREAD, CHANNEL] }, 'history', 11, deep(rows)),
      'thread, best': (store, rows) => storiesIn(store, { channels: [THREAD, CHANNEL] }, 'best', 11, deep(rows)),
    },
  },
  scores: {
    insert: sql`insert into scores (server, game, player, name, played, won, points)
      select ${sql.lit(SERVER)}, 'madlib', ${id}, 'Ann', 1, i % 2, i % 500 from n`,
    queries: {
      leaderboard: (store) => topScores(store, SERVER, 'madlib', 10),
      'stats, for last place': (store) => lastPlace(store),
    },
  },
  periods: {
    insert: sql`insert into "periodScores" (server, game, period, until, player, name, played, won, points)
      select ${sql.lit(SERVER)}, 'madlib', case i % 2 when 0 then 'week' else 'month' end,
        case i % 2 when 0 then ${WEEK.until} else ${MONTH.until} end, ${id}, 'Ann', 1, i % 3, i % 500 from n`,
    queries: {
      'leaderboard, this week': (store) => topScores(store, SERVER, 'madlib', 10, WEEK),
      'leaderboard, this month': (store) => topScores(store, SERVER, 'madlib', 10, MONTH),
      'last place, this week': (store) => lastPlace(store, WEEK),
    },
  },
};

const parts = (process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)).map((name) => {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part called ${name}. Choose from ${Object.keys(PARTS).join(', ')}.`);
  return part;
});

async function fill(store: Store, rows: number): Promise<void> {
  await migrate(store);
  const numbers = sql`with recursive n(i) as (select 1 union all select i + 1 from n where i < ${sql.lit(rows)})`;
  for (const { insert } of parts) await sql`${numbers} ${insert}`.execute(store.sql);
  // PostgreSQL does this by itself as a table grows.
  if (store.postgres) await sql`analyze`.execute(store.sql);
}

/** The two sizes take turns, so that a busy machine slows both alike. Each figure is a median. */
async function compare(kind: string, urls: string[]): Promise<void> {
  const sizes = await Promise.all(
    urls.map(async (url, nth) => ({ store: await connect(url), rows: nth ? MANY : FEW })),
  );
  try {
    for (const { store, rows } of sizes) await fill(store, rows);
    for (const [name, query] of parts.flatMap(({ queries }) => Object.entries(queries))) {
      const timed = sizes.map((size) => ({ ...size, times: [] as number[] }));
      for (let round = 0; round < ROUNDS; round += 1) {
        for (const { store, rows, times } of timed) {
          const start = performance.now();
          if ((await query(store, rows)).length === 0) throw new Error(`${name} found nothing.`);
          times.push(performance.now() - start);
        }
      }
      const [few = 0, many = 0] = timed.map(({ times }) => times.sort((a, b) => a - b)[ROUNDS / 2]);
      const slow = many / few > WORST_RATIO;
      if (slow) process.exitCode = 1;
      const figures = [few, many, many / few].map((figure) => figure.toFixed(2).padStart(10)).join('');
      console.log(`${kind.padEnd(12)}${name.padEnd(24)}${figures}${slow ? '  TOO SLOW' : ''}`);
    }
  } finally {
    for (const { store } of sizes) await store.close();
  }
}

async function onSqlite(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
  const files = ['few.db', 'many.db'].map((name) => join(folder, name));
  await compare('SQLite', files).finally(() => rmSync(folder, { recursive: true }));
}

async function onPostgres(url: string): Promise<void> {
  const server = await connect(url);
  const names = [FEW, MANY].map(() => `parlor_${randomUUID().replaceAll('-', '')}`);
  try {
    for (const name of names) await sql`create database ${sql.id(name)}`.execute(server.sql);
    const urls = names.map((pathname) => Object.assign(new URL(url), { pathname }).href);
    await compare('PostgreSQL', urls);
  } finally {
    for (const name of names) await sql`drop database if exists ${sql.id(name)} with (force)`.execute(server.sql);
    await server.close();
  }
}

console.log(`${''.padEnd(36)}   10k, ms    1M, ms     ratio (target: under ${WORST_RATIO})`);
await onSqlite();
if (process.env.TEST_POSTGRES_URL) await onPostgres(process.env.TEST_POSTGRES_URL);
