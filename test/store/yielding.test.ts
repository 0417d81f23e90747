import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../src/store/drivers/open.js';
import { writeKnowledge } from '../../src/store/queries/knowledge.js';
import { purgeServer } from '../../src/store/queries/pruning.js';
import { markJoined, markLeft } from '../../src/store/queries/servers.js';
import { databases, emptyDatabase } from '../support/databases.js';

async function open(database) {
  const store = await openStore(await emptyDatabase(database), { onError: expect.unreachable });
  onTestFinished(() => store.close());
  return store;
}

describe('long work', () => {
  test('a SQLite transaction of over a second lets timers run, and is not taken for stuck', async () => {
    const store = await open('sqlite');
    const ranMeanwhile = await store.transact(async (tx) => {
      let ran = false;
      setTimeout(() => {
        ran = true;
      });
      for (const end = performance.now() + 1100; performance.now() < end; ) await sql`select 1`.execute(tx.sql);
      return ran;
    });
    expect(ranMeanwhile).toBe(true);
  });

  test.each(databases)('a server is purged in batches, which spare the others, on %s', async (database) => {
    const store = await open(database);
    await store.transact(async (tx) => {
      await markJoined(tx, ['1', '2']);
      await markLeft(tx, '1', 1);
      for (let key = 0; key < 60; key++)
        for (const server of '12')
          await writeKnowledge(tx, { server, game: 'g', key: `${key}`, value: '1', player: null });
    });
    const purge = () => store.transact((tx) => purgeServer(tx, '1'));
    expect([await purge(), await purge(), await purge()]).toEqual([true, true, false]);
    expect(await store.sql.selectFrom('knowledge').select('server').execute()).toEqual(Array(60).fill({ server: '2' }));
  });
});
