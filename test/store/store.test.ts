import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../src/store/drivers/open.js';
import { firstSight } from '../../src/store/queries/inputs.js';
import { claimOutboxRows, insertOutboxRow, releaseOrphans, removeOutboxRow } from '../../src/store/queries/outbox.js';
import { databases, emptyDatabase } from '../support/databases.js';

async function open(url, options = {}) {
  const store = await openStore(url, options);
  onTestFinished(() => store.close());
  return store;
}

const keysIn = async (store) =>
  (await store.sql.selectFrom('seen').select('key').orderBy('key').execute()).map(({ key }) => key);

describe.each(databases)('on %s', (kind) => {
  test('a transaction that fails takes none of its neighbours with it', async () => {
    const store = await open(await emptyDatabase(kind));
    const committed = [];
    const results = await Promise.allSettled(
      ['a', 'b', 'c'].map((key) =>
        store.transact(async (tx) => {
          await firstSight(tx, key, 1);
          tx.afterCommit(() => committed.push(key));
          if (key === 'b') throw new Error('no');
        }),
      ),
    );
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect(await keysIn(store)).toEqual(['a', 'c']);
    expect(committed.sort()).toEqual(['a', 'c']);
  });

  test('a callback that throws after the commit is reported, and fails nobody', async () => {
    const heard = [];
    const store = await open(await emptyDatabase(kind), { onError: (error) => heard.push(error.message) });
    const save = (key) =>
      store.transact(async (tx) => {
        tx.afterCommit(() => {
          throw new Error(`${key} threw`);
        });
        tx.afterCommit(() => heard.push(`${key} ran`));
        return firstSight(tx, key, 1);
      });
    expect(await Promise.all([save('a'), save('b')])).toEqual([true, true]);
    expect(heard.sort()).toEqual(['a ran', 'a threw', 'b ran', 'b threw']);
  });

  test('an event is new to exactly one of those who race for it', async () => {
    const store = await open(await emptyDatabase(kind));
    const sights = await Promise.all(
      Array.from({ length: 8 }, () => store.transact((tx) => firstSight(tx, 'event', 1))),
    );
    expect(sights.filter(Boolean)).toHaveLength(1);
  });

  test('messages go in order for each destination, servers take turns, and a dead process’s are freed', async () => {
    const store = await open(await emptyDatabase(kind));
    const messages = [
      ['#1', 'busy'],
      ['#1', 'busy'],
      ['#2', 'busy'],
      ['#3', 'busy'],
      ['#4', 'quiet'],
    ];
    for (const [index, [destination, server]] of messages.entries()) {
      const row = {
        destination,
        server,
        session: null,
        prompt: null,
        kind: 'notice',
        body: '',
        nonce: `n${index}`,
        queuedAt: 1000 + index,
        dueAt: 0,
        owner: null,
      };
      await store.transact((tx) => insertOutboxRow(tx, row));
    }
    const claim = (most) => store.transact((tx) => claimOutboxRows(tx, { owner: 'me', now: 2000, most }));
    const nonces = (rows) => rows.map(({ nonce }) => nonce).sort();
    const first = await claim(2);
    expect(nonces(first)).toEqual(['n0', 'n4']);
    expect(nonces(await claim(9))).toEqual(['n2', 'n3']);
    for (const row of first) await store.transact((tx) => removeOutboxRow(tx, row));
    await store.transact((tx) => releaseOrphans(tx, {}));
    expect(nonces(await claim(9))).toEqual(['n1', 'n2', 'n3']);
  });

  test('a database from a newer release is refused', async () => {
    const url = await emptyDatabase(kind);
    const store = await openStore(url);
    await sql`insert into kysely_migration (name, timestamp) values ('999-future', '2099-01-01')`.execute(store.sql);
    await store.close();
    await expect(openStore(url)).rejects.toThrow('newer release');
  });
});

test('a SQLite file has one owner at a time', async () => {
  const url = await emptyDatabase();
  const first = await openStore(url);
  await expect(openStore(url)).rejects.toThrow('already running');
  await first.close();
  expect(await keysIn(await open(url))).toEqual([]);
});

test('a full disk fails the writes that do not fit, and corrupts nothing', async () => {
  const store = await open(await emptyDatabase());
  const pragma = async (text) => Object.values((await sql.raw(`pragma ${text}`).execute(store.sql)).rows[0])[0];
  await pragma(`max_page_count = ${(await pragma('page_count')) + 8}`);
  const keys = Array.from({ length: 40 }, (_, index) => `${index + 10}`.padEnd(3000, 'x'));
  const saved = [];
  for (let from = 0; from < keys.length; from += 2) {
    await Promise.allSettled(
      keys
        .slice(from, from + 2)
        .map((key) => store.transact((tx) => firstSight(tx, key, 1)).then(() => saved.push(key))),
    );
  }
  expect(saved.length).toSatisfy((count) => count > 0 && count < keys.length);
  expect(await keysIn(store)).toEqual(saved);

  await pragma('max_page_count = 1000000');
  expect(await store.transact((tx) => firstSight(tx, keys.at(-1), 1))).toBe(true);
  expect(await pragma('integrity_check')).toBe('ok');
});
