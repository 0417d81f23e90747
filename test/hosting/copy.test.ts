import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { copyToPostgres } from '../../src/store/admin/copy.js';
import { refuseMistypedUrl } from '../../src/store/drivers/address.js';
import { openStore } from '../../src/store/drivers/open.js';
import { emptyDatabase, hasPostgres } from '../support/databases.js';
import { runParlor } from '../support/parlor.js';
import { openRoom, picnic } from '../support/room.js';
import { newDatabase, PICNIC, query } from './helpers.js';

const copy = (from, to) => copyToPostgres(from, to, () => {});
const change = (path, sql) => new Database(path).exec(sql).close();

describe.runIf(hasPostgres)('parlor db copy', () => {
  test('a running game goes on in PostgreSQL, with the prompt that had yet to go out', async () => {
    const room = await openRoom({ stories: picnic });
    const [from, to] = [room.env.DATABASE_URL, await emptyDatabase('postgres')];
    await room.begin([room.ann, room.bob], PICNIC);
    await room.nextPrompt(room.ann);
    const mend = room.discord.intercept(({ path }) => (path.endsWith('@me/channels') ? { status: 503 } : undefined));
    room.ann.type('crème brûlée');
    await expect.poll(() => room.logs.join()).toContain('A message was not sent');
    await expect(copy(from, to)).rejects.toThrow('Parlor is running on');
    await room.bot.stop();
    mend();

    const { code, stdout, stderr } = await runParlor(['db', 'copy', from, to]);
    expect([code, stderr]).toEqual([0, '']);
    for (const line of ['sessions: 1 row\n', 'outbox: 1 row\n', 'Copied']) expect(stdout).toContain(line);
    await expect(copy(from, to)).rejects.toThrow('already holds data');

    await room.startBot({ DATABASE_URL: to });
    await room.answer(room.bob, 'socks');
    await room.answer(room.ann, 'yak');
    expect((await room.story()).text).toContain('We packed **crème brûlée**, some **socks** and the **yak**.');
    await room.bot.stop();
  });

  test('it copies tables that it has never heard of, parents first, all or nothing', async () => {
    const [from, to] = [await newDatabase(), await emptyDatabase('postgres')];
    await (await openStore(to)).close();
    const tables = (id) => `
      create table "zooKeepers" (id ${id} primary key, "onDuty" boolean, big bigint);
      create table apes (keeper bigint references "zooKeepers" (id), age integer);`;
    await query(to, tables('bigserial'));
    change(
      from,
      `${tables('integer')} create table notes (text);
      with recursive n (id) as (select 1 union all select id + 1 from n where id < 25000)
      insert into "zooKeepers" select id, id % 2, 9007199254740993 from n;
      insert into apes values (25000, 'old')`,
    );
    await expect(copy(from, to)).rejects.toThrow(/Cannot copy the table apes: .+ Nothing was copied/);
    expect(await query(to, 'select id from "zooKeepers"')).toEqual([]);

    change(from, 'update apes set age = 40');
    expect(await copy(from, to)).toMatchObject({ rows: 25_001, leftOut: ['notes'] });
    expect(await query(to, 'select "onDuty", big, age from apes join "zooKeepers" on id = keeper')).toEqual([
      { onDuty: false, big: '9007199254740993', age: 40 },
    ]);
    expect(await query(to, 'insert into "zooKeepers" default values returning id')).toEqual([{ id: '25001' }]);
  });

  test('a source that is missing or too new leaves the target untouched', async () => {
    const [from, to] = [await newDatabase(), await emptyDatabase('postgres')];
    await expect(copy(`${from}x`, to)).rejects.toThrow('There is no database');
    change(from, "insert into kysely_migration values ('999-future', '')");
    await expect(copy(from, to)).rejects.toThrow('newer release');
    expect(await query(to, "select 1 from pg_tables where schemaname = 'public'")).toEqual([]);
  });
});

test('swapped arguments get an example, and no password is printed', async () => {
  const { code, stderr } = await runParlor(['db', 'copy', 'postgres://me:hunter2@db/parlor', 'parlor.db']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('from a SQLite file to PostgreSQL')]);
  expect(stderr).not.toContain('hunter2');
});

test.each([
  'postgres:/me:hunter2@db/parlor',
  'POSTGRES://me:hunter2@db/parlor',
  'me:hunter2@db/parlor',
  'postgres://me:12/hunter2@db/parlor',
  'postgres://me:a#hunter2@db/parlor',
  'host=db password=hunter2',
])('%s is refused without being quoted', (url) => {
  expect(() => refuseMistypedUrl(url, 'TO')).toThrow(/^TO (?!.*hunter2)/);
});

test.each(['parlor.db', 'C:\\Users\\a@b\\parlor.db', 'postgres://me:p%2Fss@db/parlor', 'postgres:///parlor?host=/run'])(
  '%s is accepted',
  (url) => expect(() => refuseMistypedUrl(url, 'TO')).not.toThrow(),
);
