import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../../src/store/drivers/open.js';
import { insertOutboxRow, releaseOrphans } from '../../src/store/queries/outbox.js';
import { giveBackToShard, lockSession } from '../../src/store/queries/sessions.js';
import { emptyDatabase, hasPostgres } from '../support/databases.js';

async function open() {
  const store = await openStore(await emptyDatabase('postgres'));
  onTestFinished(() => store.close());
  return store;
}

describe.runIf(hasPostgres)('a heartbeat on PostgreSQL cannot deadlock', () => {
  test('with a slow process that is recording a message: it leaves that one for the next beat', async () => {
    const store = await open();
    const row = { server: '1', session: null, prompt: null, kind: 'notice', body: '', queuedAt: 1, dueAt: 0 };
    for (const nonce of 'ab')
      await store.transact((tx) => insertOutboxRow(tx, { ...row, destination: `#${nonce}`, nonce, owner: 'slow' }));
    const release = async () => {
      await store.transact((tx) => releaseOrphans(tx, {}));
      return (await store.sql.selectFrom('outbox').select('owner').orderBy('id').execute()).map(({ owner }) => owner);
    };
    await store.transact(async (tx) => {
      await tx.sql.selectFrom('outbox').select('id').where('nonce', '=', 'a').forUpdate().execute();
      expect(await release()).toEqual(['slow', null]);
    });
    expect(await release()).toEqual([null, null]);
  });

  test('with another that gives time back: it locks games in the order of their ids', async () => {
    const store = await open();
    const place = { game: 'madlib', server: '1', serverName: 'One', channel: '2', state: '', seed: 1 };
    const times = { deadline: 5000, paused: 0, creditedUntil: 0, changedAt: 0, version: 1, boardTokenAt: 0 };
    const games = ['b', 'a'].map((id) => ({ id, ...place, ...times }));
    await store.sql.insertInto('sessions').values(games).execute();
    const waiting = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    let given = Promise.resolve();
    await store.transact(async (tx) => {
      await lockSession(tx, 'a');
      given = store.transact((other) => giveBackToShard(other, { id: 0, count: 1 }, 1000, 3000));
      await vi.waitFor(async () => expect((await waiting.execute(store.sql)).rows).toHaveLength(1), 3000);
      const free = await tx.sql.selectFrom('sessions').select('id').orderBy('id').forUpdate().skipLocked().execute();
      expect(free).toEqual([{ id: 'a' }, { id: 'b' }]);
    });
    await given;
    expect(await store.sql.selectFrom('sessions').select('deadline').execute()).toEqual([
      { deadline: 7000 },
      { deadline: 7000 },
    ]);
  });
});
