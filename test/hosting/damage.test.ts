import { closeSync, existsSync, openSync, readFileSync, statSync, truncateSync, writeSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openStore } from '../../src/store/drivers/open.js';
import { spawnParlor } from '../support/parlor.js';
import { Room, until } from '../support/room.js';
import { newDatabase } from './helpers.js';

const PAGE = 4096;
const RESTORE = /damaged.+restore a backup with parlor restore FILE/;

function overwritePage(path, page) {
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(PAGE, 7), 0, PAGE, (page - 1) * PAGE);
  closeSync(file);
}

/** Spoils the first page of a table and of each of its indexes. */
function spoil(path, table) {
  const file = new Database(path);
  const pages = file.prepare('select rootpage from sqlite_schema where tbl_name = ?').pluck().all(table);
  file.close();
  for (const page of pages) overwritePage(path, page);
}

const damages = {
  'cut in half': (path) => truncateSync(path, statSync(path).size / 2),
  'cut to a few bytes': (path) => truncateSync(path, 10),
  'cut to nothing': (path) => truncateSync(path, 0),
  'with a bad first page': (path) => overwritePage(path, 1),
  'with a bad page that starting would not read': (path) => spoil(path, 'reports'),
};

test.each(Object.keys(damages))('a file %s is left as it is, and refused before any login', async (name) => {
  const path = await newDatabase();
  damages[name](path);
  const before = readFileSync(path);
  const room = await Room.prepare({ env: { DATABASE_URL: path } });
  await expect(room.startBot()).rejects.toThrow(RESTORE);
  expect(room.discord.requests).toEqual([]);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('in a large file, damage that the start skips stops the bot when it is met, and the next start refuses', async () => {
  const path = await newDatabase();
  spoil(path, 'scores');
  // SQLite ignores what lies past its last page.
  truncateSync(path, 200 * 1024 * 1024);
  const room = await Room.prepare({ env: { DATABASE_URL: path } });
  const bot = spawnParlor(['start'], { env: room.env });
  await until(() => bot.stdout.includes('ready'));
  expect((await room.ann.run(room.channel, '/stats')).text).toContain('Sorry');
  expect(await bot.exited).toBe(1);
  expect(bot.stderr).toMatch(RESTORE);

  truncateSync(path, 200 * 1024 * 1024);
  await expect(openStore(path)).rejects.toThrow(RESTORE);
});

test('a large file is refused at once if its running games are damaged', async () => {
  const path = await newDatabase();
  spoil(path, 'sessions');
  truncateSync(path, 200 * 1024 * 1024);
  await expect(openStore(path)).rejects.toThrow(RESTORE);
});

test('a sound file opens although damage was noted beside it, and the note goes', async () => {
  const path = await newDatabase();
  closeSync(openSync(`${path}-damaged`, 'w'));
  await (await openStore(path)).close();
  expect(existsSync(`${path}-damaged`)).toBe(false);
});
