import { linkSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { backUp } from '../../src/store/admin/backup.js';
import { runParlor } from '../support/parlor.js';
import { openRoom, picnic } from '../support/room.js';
import { scratch } from '../support/scratch.js';
import { newDatabase, PICNIC } from './helpers.js';

const never = new AbortController().signal;

test('a game goes on from a backup taken beside the running bot', async () => {
  const room = await openRoom({ stories: picnic });
  await room.begin([room.ann], PICNIC);
  await room.answer(room.ann, 'jam');
  await room.nextPrompt(room.ann);
  await room.settled();
  const cwd = scratch();
  const { code, stdout } = await runParlor(['backup', 'copy.db'], { cwd, env: { ...room.env, LOG_LEVEL: 'loud' } });
  expect([code, stdout]).toEqual([0, expect.stringContaining('to copy.db')]);
  expect(readdirSync(cwd)).toEqual(['copy.db']);
  expect(statSync(join(cwd, 'copy.db')).mode & 0o077).toBe(0);

  await room.bot.stop();
  await room.startBot({ DATABASE_URL: join(cwd, 'copy.db') });
  room.ann.type('socks');
  await room.answer(room.ann, 'yak');
  expect((await room.story()).text).toContain('We packed **jam**, some **socks** and the **yak**.');
});

test('it copies one moment, however busy the writer', async () => {
  const path = await newDatabase();
  const writer = new Database(path);
  writer.exec("insert into heldAnswers values ('long', '', hex(zeroblob(10000000)), 0)");
  let written = 0;
  let next = setImmediate(function write() {
    writer.exec(`insert into seen values ('${written++}', 0)`);
    next = setImmediate(write);
  });
  const copy = join(scratch(), 'copy.db');
  await backUp(path, copy, never).finally(() => clearImmediate(next));
  writer.close();
  expect(written).toBeGreaterThan(2);
  const reader = new Database(copy);
  expect(reader.prepare('select length(text), (select count(*) from seen) from heldAnswers').raw().get()).toEqual([
    2e7, 0,
  ]);
  reader.close();
});

test('what was deleted is not in the backup', async () => {
  const path = await newDatabase();
  new Database(path)
    .exec("insert into seen values ('kept', 0), ('erased words', 1); delete from seen where at = 1")
    .close();
  expect(readFileSync(path).includes('erased words')).toBe(true);
  await backUp(path, `${path}.copy`, never);
  expect(readFileSync(`${path}.copy`).includes('erased words')).toBe(false);
});

test('it replaces an earlier backup and nothing else, and never leaves half a file', async () => {
  const path = await newDatabase();
  const at = (name) => join(dirname(path), name);
  symlinkSync(path, at('link.db'));
  linkSync(path, at('hard.db'));
  writeFileSync(at('notes.txt'), 'Keep me');
  await backUp(path, at('copy.db'), never);
  await backUp(path, at('copy.db'), never);
  const contents = () => readdirSync(at('.')).map((name) => [name, readFileSync(at(name), 'hex')]);
  const before = contents();

  for (const name of ['parlor.db', 'link.db', 'hard.db', 'parlor.db-wal', 'parlor.db-lock', 'parlor.db-journal'])
    await expect(backUp(path, at(name), never)).rejects.toThrow('is the database itself');
  for (const other of [at('notes.txt'), await newDatabase()])
    await expect(backUp(path, other, never)).rejects.toThrow('is not an earlier backup');
  await expect(backUp(path, at('.'), never)).rejects.toThrow('names a folder');
  await expect(backUp(path, at('nowhere/copy.db'), never)).rejects.toThrow('Cannot find the folder');
  await expect(backUp(at('missing.db'), at('copy.db'), never)).rejects.toThrow('There is no database');
  await expect(backUp(at('notes.txt'), at('copy.db'), never)).rejects.toThrow('is not a SQLite database');
  await expect(backUp(path, at('copy.db'), AbortSignal.abort())).rejects.toThrow('Stopped');
  const damaged = await newDatabase();
  writeFileSync(damaged, readFileSync(damaged).fill(7, 40_000, 60_000));
  await expect(backUp(damaged, at('copy.db'), never)).rejects.toThrow('is damaged');
  expect(contents()).toEqual(before);
});

test('a PostgreSQL host is sent to pg_dump', async () => {
  const { code, stderr } = await runParlor(['backup', 'x'], {
    env: { DATABASE_URL: 'postgres://me:hunter2@db/parlor' },
  });
  expect([code, stderr]).toEqual([1, expect.stringContaining('pg_dump')]);
  expect(stderr).not.toContain('hunter2');
});
