import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { databases } from '../support/databases.js';
import { openRoom, picnic, until } from '../support/room.js';
import { everything, playPicnic, tablesHolding } from './helpers.js';

const COPIES = 40;

/** Ann has played many games with Bob, and her words hold "quux". */
async function roomWithHistory(database = 'sqlite') {
  const room = await openRoom({ database, stories: picnic });
  await playPicnic(room, [room.ann, room.bob], ['quuxpie', 'bobhats', 'quuxdog']);
  await until(async () => (await everything(room.store)).sessions[0].staleSince === null);
  const { sessions, history, authors } = await everything(room.store);
  await room.store.transact(async (tx) => {
    for (const [table, rows, key] of [
      ['sessions', sessions, 'id'],
      ['history', history, 'id'],
      ['authors', authors, 'story'],
    ]) {
      const copies = Array.from({ length: COPIES }, (_, copy) => rows.map((row) => ({ ...row, [key]: `z${copy}` })));
      await tx.sql.insertInto(table).values(copies.flat()).execute();
    }
  });
  return room;
}

describe.each(databases)('on %s', (database) => {
  test('a long erasure lets other transactions in, and leaves finished boards alone', async () => {
    const room = await roomWithHistory(database);
    const { store, ann, discord } = room;
    const asked = discord.requests.length;
    const left = new Set();
    let isOver = false;
    const erasure = room.bot.parlor.engine.erase(ann.id).finally(() => (isOver = true));
    while (!isOver) {
      const read = (tx) => tx.sql.selectFrom('history').select('id').where('body', 'like', '%quux%').execute();
      left.add((await store.transact(read)).length);
    }
    await erasure;
    expect([...left].some((count) => count > 0 && count < COPIES)).toBe(true);
    for (const trace of [ann.id, 'quux']) expect(await tablesHolding(store, trace)).toEqual([]);
    await room.settled();
    expect(discord.requests.slice(asked)).toEqual([]);
  });
});

test.each(['history', 'sessions'])(
  'an erasure that fails in %s is not confirmed, and can be finished',
  async (table) => {
    const room = await roomWithHistory();
    const { store, ann, channel } = room;
    const erase = async () => (await ann.press((await ann.run(channel, '/privacy delete')).message, 'Delete')).text;
    const fault = `create trigger fault before update on ${table} when old.id = 'z30' begin select raise(abort, 'fault'); end`;
    await sql.raw(fault).execute(store.sql);
    expect(await erase()).not.toContain('has been deleted');
    expect(room.errors.splice(0)).toHaveLength(1);
    expect(await tablesHolding(store, 'quux')).toContain(table);
    await sql`drop trigger fault`.execute(store.sql);
    expect(await erase()).toContain('has been deleted');
    for (const trace of [ann.id, 'quux']) expect(await tablesHolding(store, trace)).toEqual([]);
  },
);

test('an erasure is not over while a message with their words is on its way', async () => {
  const room = await openRoom({ stories: picnic });
  const { ann, channel, discord } = room;
  await room.begin([ann], '/madlib start picnic');
  for (const word of ['quuxpie', 'quuxhats']) await room.answer(ann, word);
  let [arrive, isHeld] = [() => {}, false];
  const wait = new Promise((resolve) => (arrive = resolve));
  discord.intercept(({ method, path }) => {
    if (method !== 'POST' || !path.includes(channel.id)) return undefined;
    isHeld = true;
    return { wait };
  });
  await room.answer(ann, 'quuxdog');
  await until(() => isHeld);
  const erasure = room.bot.parlor.engine.erase(ann.id).then(() => 'over');
  await until(async () => (await tablesHolding(room.store, 'quux')).length === 0);
  expect(await Promise.race([erasure, sleep(200, 'waiting')])).toBe('waiting');
  arrive();
  await erasure;
  await room.settled();
  for (const trace of [ann.id, 'quux']) expect(await tablesHolding(room.store, trace)).toEqual([]);
});
