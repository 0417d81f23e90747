import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../../src/store/drivers/open.js';
import { firstSight } from '../../src/store/queries/inputs.js';
import { HOUR } from '../../src/support/time.js';
import { holdLock } from '../hosting/helpers.js';
import { emptyDatabase } from '../support/databases.js';

async function open() {
  const path = await emptyDatabase();
  const store = await openStore(path);
  onTestFinished(() => store.close());
  return Object.assign(store, { path });
}

const saving = (key) => (tx) => firstSight(tx, key, 1);
const keysIn = async (db) =>
  (await db.sql.selectFrom('seen').select('key').orderBy('key').execute()).map(({ key }) => key);
const outcomes = async (jobs) => (await Promise.allSettled(jobs)).map(({ reason }) => reason?.message ?? 'saved');
const syncLevel = async (db) => (await sql`pragma synchronous`.execute(db.sql)).rows[0].synchronous;
const [NORMAL, FULL] = [1, 2];

/** With the clock stopped, so that a busy machine cannot cut a commit short. */
async function costOf(store, act) {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  const before = store.counts;
  await act().finally(() => clock.mockRestore());
  return Object.fromEntries(Object.entries(store.counts).map(([name, count]) => [name, count - before[name]]));
}

describe('commits', () => {
  test('a job that is alone needs no savepoint, and those that arrive together share a sync', async () => {
    const store = await open();
    const save = (...keys) => costOf(store, () => Promise.all(keys.map((key) => store.transact(saving(key)))));
    expect(await save('a')).toEqual({ queries: 1, transactionStatements: 2, syncedCommits: 1 });
    expect(await save('b', 'c', 'd')).toEqual({ queries: 3, transactionStatements: 6, syncedCommits: 1 });
  });

  test('bookkeeping waits for the next transaction, and runs ahead of it in order', async () => {
    const store = await open();
    const order = [];
    const cost = await costOf(store, async () => {
      for (const name of ['first', 'second']) store.transactSoon(async () => order.push(name), HOUR);
      await sleep(30);
      expect(order).toEqual([]);
      await store.transact(async () => order.push('answer'));
    });
    expect(order).toEqual(['first', 'second', 'answer']);
    expect(cost.syncedCommits).toBe(1);
  });

  test('bookkeeping alone is not synced, but whatever follows it is', async () => {
    const store = await open();
    const before = store.counts.syncedCommits;
    expect(await store.transactSoon(syncLevel)).toBe(NORMAL);
    expect(store.counts.syncedCommits).toBe(before);

    const { follower } = await store.transactSoon(async (tx) => {
      await firstSight(tx, 'a', 1);
      let follower = null;
      tx.whenVisible(() => (follower = store.transact(async (next) => [await syncLevel(next), await keysIn(next)])));
      return { follower };
    }, 0);
    expect(await follower).toEqual([FULL, ['a']]);

    await store.transactSoon(saving('b'), 0);
    await firstSight(store, 'outside a transaction', 1);
    expect(await syncLevel(store)).toBe(FULL);
  });

  test('closing saves the bookkeeping that was waiting', async () => {
    const store = await open();
    const saved = store.transactSoon(saving('a'), HOUR);
    await store.close();
    expect(await saved).toBe(true);
    await expect(store.transact(saving('b'))).rejects.toThrow('not open');
  });

  test('a read outside a transaction never sees what is then rolled back', async () => {
    const store = await open();
    let read = null;
    const failing = store.transact(async (tx) => {
      await firstSight(tx, 'a', 1);
      read = keysIn(store);
      await sleep(10);
      throw new Error('no');
    });
    await expect(failing).rejects.toThrow('no');
    expect(await read).toEqual([]);
  });
});

describe('one job’s trouble stays its own', () => {
  const loseAll = (tx) => sql`insert or rollback into seen (key, at) values (null, 1)`.execute(tx.sql);
  const troubles = {
    throws: [() => Promise.reject(new Error('no')), 'no'],
    'waits for the store itself': [(_, store) => store.transact(keysIn), 'waited for something other'],
    'rolls back the whole transaction': [loseAll, 'NOT NULL'],
    'hides such a rollback, and writes on': [(tx) => loseAll(tx).catch(() => firstSight(tx, 'stray', 1)), 'is over'],
    'makes the commit fail': [
      async (tx) => {
        await sql`pragma defer_foreign_keys = on`.execute(tx.sql);
        await sql`insert into authors (story, player) values ('none', '1')`.execute(tx.sql);
      },
      'FOREIGN KEY',
    ],
  };

  test.each(Object.keys(troubles))('when it %s', async (name) => {
    const [trouble, message] = troubles[name];
    const store = await open();
    const bad = () => store.transact((tx) => firstSight(tx, 'bad', 1).then(() => trouble(tx, store)));
    const good = (key) => store.transact(saving(key));
    const failed = expect.stringContaining(message);
    expect(await outcomes([good('a'), bad(), good('b')])).toEqual(['saved', failed, 'saved']);
    expect(await outcomes([bad(), good('c')])).toEqual([failed, 'saved']);
    expect(await keysIn(store)).toEqual(['a', 'b', 'c']);
  });

  test('when it keeps its transaction, and uses it during another’s', async () => {
    const store = await open();
    const kept = await store.transact(async (tx) => tx);
    await expect(store.transact(() => firstSight(kept, 'late', 1))).rejects.toThrow('is over');
  });

  test('when it queues more without end', async () => {
    const store = await open();
    let left = 200_000;
    const again = () => store.transact(async (tx) => tx.whenVisible(() => left-- > 0 && again()));
    again();
    await setImmediate();
    expect(left).toBeGreaterThan(0);
    left = 0;
  });
});

describe('while another program holds the write lock', () => {
  test('reads go on, and a short hold is waited out', async () => {
    const store = await open();
    const release = holdLock(store.path);
    const writes = outcomes([store.transact(saving('a')), firstSight(store, 'b', 1)]);
    await sleep(100);
    expect(await keysIn(store)).toEqual([]);
    release();
    expect(await writes).toEqual(['saved', 'saved']);
  });

  test('a long hold fails a transaction, but bookkeeping outlasts it', async () => {
    const store = await open();
    const release = holdLock(store.path);
    const sent = store.transactSoon(saving('sent'));
    await expect(store.transact(saving('answer'))).rejects.toThrow('locked');
    release();
    await sent;
    expect(await keysIn(store)).toEqual(['sent']);
  });

  test('the store still closes', async () => {
    const store = await open();
    holdLock(store.path);
    const sent = outcomes([store.transactSoon(saving('sent'))]);
    await store.close();
    expect(await sent).toEqual([expect.stringContaining('not open')]);
  });

  test('a start that must migrate names the cause', async () => {
    const path = await emptyDatabase();
    new Database(path).exec('pragma journal_mode = wal').close();
    holdLock(path);
    await expect(openStore(path)).rejects.toThrow('Another program has locked');
  });
});
