import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '../../src/store/admin/backup.js';
import { restore } from '../../src/store/admin/restore.js';
import { isInUse } from '../../src/store/admin/sqlite-lock.js';
import { openStore } from '../../src/store/drivers/open.js';
import { runParlor } from '../support/parlor.js';
import { openRoom, picnic } from '../support/room.js';
import { scratch } from '../support/scratch.js';
import { newDatabase, PICNIC } from './helpers.js';

const never = new AbortController().signal;
const note = (name) => `insert into seen values ('${name}', 0)`;

/** A database as a crash leaves it: `name` is only in its log. */
async function crashed(name) {
  const [live, path] = [await newDatabase(), join(scratch(), 'parlor.db')];
  const file = new Database(live).exec(note(name));
  for (const ending of ['', '-wal']) fs.copyFileSync(live + ending, path + ending);
  file.close();
  return path;
}

async function backupOf(name) {
  const backup = join(scratch(), 'backup.db');
  await backUp(await crashed(name), backup, never);
  return backup;
}

function notesIn(path) {
  const file = new Database(path, { readonly: true });
  const notes = file.prepare('select * from seen').pluck().all();
  file.close();
  return notes.join();
}

/** Every file beside `path`, but for the lock. */
const filesBeside = (path) =>
  fs
    .readdirSync(dirname(path))
    .filter((name) => !name.endsWith('-lock'))
    .map((name) => [name, fs.readFileSync(join(dirname(path), name), 'base64')]);

const keptBeside = (path) =>
  fs
    .readdirSync(dirname(path))
    .flatMap((name) => (/-replaced-/.test(name) ? join(dirname(path), name, 'parlor.db') : []));

/** Makes a function of `node:fs` fail, for those who import it by name too. */
function failing(name, code) {
  const spy = vi.spyOn(fs, name).mockImplementation(() => {
    throw Object.assign(new Error(code), { code });
  });
  syncBuiltinESMExports();
  const mend = () => [spy.mockRestore(), syncBuiltinESMExports()];
  onTestFinished(() => void mend());
  return mend;
}

test('it waits for the bot to stop, and a game then goes on from the backup', async () => {
  const room = await openRoom({ stories: picnic });
  await room.begin([room.ann], PICNIC);
  await room.answer(room.ann, 'jam');
  await room.nextPrompt(room.ann);
  await room.settled();
  const [path, backup] = [room.env.DATABASE_URL, join(scratch(), 'backup.db')];
  await backUp(path, backup, never);
  await expect(restore(backup, path, never)).rejects.toThrow(/Parlor is running.+\nNothing was changed/);
  await expect(restore(path, await newDatabase(), never)).rejects.toThrow('A bot is running on');

  await room.bot.stop();
  fs.truncateSync(path, 5000);
  fs.writeFileSync(`${path}-damaged`, '');
  const { code, stdout } = await runParlor(['restore', backup], { env: { DATABASE_URL: path, LOG_LEVEL: 'loud' } });
  const [old] = keptBeside(path);
  expect([code, stdout]).toEqual([0, expect.stringContaining(`The old database is kept as ${old}.`)]);
  expect([fs.statSync(old).size, fs.existsSync(`${old}-damaged`), fs.existsSync(`${path}-damaged`)]).toEqual([
    5000,
    true,
    false,
  ]);

  await room.startBot();
  room.ann.type('socks');
  await room.answer(room.ann, 'yak');
  expect((await room.story()).text).toContain('We packed **jam**, some **socks** and the **yak**.');
});

test('restores in one second each keep what they replace, and can be undone, log and all', async () => {
  const [path, backup] = [await crashed('old'), await backupOf('backup')];
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const first = restore(backup, path, never);
  expect(isInUse(path)).toBe(true);
  const old = join((await first).kept[0], 'parlor.db');
  await restore(backup, path, never);
  expect(notesIn(path)).toBe('backup');

  const before = filesBeside(old);
  await restore(old, path, never);
  expect(filesBeside(old)).toEqual(before);
  expect([path, ...keptBeside(path)].map(notesIn)).toEqual(['old', 'old', 'backup', 'backup']);
});

test('a log that another file left beside the backup is not applied', async () => {
  const [path, backup] = [await newDatabase(), await backupOf('backup')];
  fs.copyFileSync(`${await crashed('stranger')}-wal`, `${backup}-wal`);
  await restore(backup, path, never);
  expect(notesIn(path)).toBe('backup');
});

test('a backup that cannot be used changes nothing', async () => {
  const [path, backup] = [await crashed('old'), await backupOf('backup')];
  const whole = fs.readFileSync(backup);
  const altered = (change) => {
    const file = join(scratch(), 'altered.db');
    fs.writeFileSync(file, whole);
    change(file);
    return file;
  };
  const relinked = (link) => altered((file) => [fs.rmSync(file), link(path, file)]);
  const before = filesBeside(path);
  for (const [file, cause] of [
    [`${backup}.missing`, 'Cannot find'],
    [dirname(backup), 'is not a file'],
    [path, 'is the database itself'],
    [`${path}-wal`, 'is the database itself'],
    [relinked(fs.symlinkSync), 'is the database itself'],
    [relinked(fs.linkSync), 'is the database itself'],
    [altered((file) => fs.truncateSync(file, 0)), 'is not a SQLite database'],
    [altered((file) => fs.truncateSync(file, 50)), 'damaged or incomplete'],
    [altered((file) => fs.truncateSync(file, 8192)), 'damaged or incomplete'],
    [altered((file) => fs.truncateSync(file, whole.length - 1)), 'damaged or incomplete'],
    [altered((file) => fs.writeFileSync(file, Buffer.from(whole).fill(7, 40_000, 60_000))), 'damaged or incomplete'],
    [altered((file) => new Database(file).exec('drop table kysely_migration').close()), 'not a Parlor database'],
    [
      altered((file) => new Database(file).exec("insert into kysely_migration values ('999', '')").close()),
      'newer release',
    ],
  ])
    await expect(restore(file, path, never)).rejects.toThrow(new RegExp(`${cause}.+\nNothing was changed`));
  await expect(restore(backup, path, AbortSignal.abort())).rejects.toThrow('Stopped.\nNothing was changed');
  expect(filesBeside(path)).toEqual(before);
});

test.each([
  ['createWriteStream', 'ENOSPC', 'The disk is full'],
  ['fsyncSync', 'ENOSPC', 'The disk is full'],
  ['mkdirSync', 'ENOSPC', 'The disk is full'],
  ['renameSync', 'EBUSY', 'Cannot restore: EBUSY'],
])('when %s fails with %s, nothing is changed', async (name, code, cause) => {
  const [path, backup] = [await crashed('old'), await backupOf('backup')];
  const before = filesBeside(path);
  const mend = failing(name, code);
  await expect(restore(backup, path, never).finally(mend)).rejects.toThrow(
    new RegExp(`${cause}.+\nNothing was changed`),
  );
  expect(filesBeside(path)).toEqual(before);
});

test.each([
  [1, 'old'],
  [2, undefined],
  [3, undefined],
  [4, 'backup'],
])('killed before rename %i, it leaves a whole database or none, and can be run again', async (step, left) => {
  const [real, backup] = [await crashed('old'), await backupOf('backup')];
  const cwd = scratch({
    'kill.cjs': `const fs = require('fs'), rename = fs.renameSync; let calls = 0;
      fs.renameSync = (...paths) => ++calls === ${step} ? process.kill(process.pid, 'SIGKILL') : rename(...paths);`,
  });
  const path = join(cwd, 'parlor.db');
  fs.symlinkSync(real, path);
  expect((await runParlor(['restore', backup], { cwd, env: { NODE_OPTIONS: '--require ./kill.cjs' } })).code).toBe(
    null,
  );
  if (left) expect(notesIn(path)).toBe(left);
  else await expect(openStore(path)).rejects.toThrow('run parlor restore FILE again');

  await restore(backup, path, never);
  expect([path, keptBeside(real)[0]].map(notesIn)).toEqual(['backup', 'old']);
  expect(fs.lstatSync(path).isSymbolicLink()).toBe(true);
  expect(fs.readdirSync(dirname(real)).join()).not.toMatch(/incoming|restoring/);
});

test.runIf(process.getuid?.() === 0)('run as root, it leaves everything to the bot’s user', async () => {
  const [path, backup] = [await crashed('old'), await backupOf('backup')];
  const owners = (...files) => files.map((file) => fs.statSync(file)).map(({ uid, gid }) => `${uid}:${gid}`);
  fs.chownSync(path, 1234, 99);
  fs.chmodSync(path, 0o640);
  const { kept } = await restore(backup, path, never);
  expect(owners(path, `${path}-lock`, ...kept)).toEqual(Array(3).fill('1234:99'));
  expect(fs.statSync(path).mode & 0o777).toBe(0o640);

  const fresh = join(scratch(), 'parlor.db');
  fs.chownSync(dirname(fresh), 4321, 98);
  expect((await restore(backup, fresh, never)).kept).toEqual([]);
  expect([...owners(fresh), fs.statSync(fresh).mode & 0o777]).toEqual(['4321:98', 0o600]);
});

test('a PostgreSQL host is sent to pg_restore', async () => {
  const { code, stderr } = await runParlor(['restore', 'x'], {
    env: { DATABASE_URL: 'postgres://me:hunter2@db/parlor' },
  });
  expect([code, stderr]).toEqual([1, expect.stringContaining('pg_restore')]);
  expect(stderr).not.toContain('hunter2');
});
