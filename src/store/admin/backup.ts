import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { open, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { messageOf, UserError } from '../../support/errors.js';
import { refuseIfDamaged } from './sqlite-damage.js';
import { readSqliteFile, refuseIfNotParlors } from './sqlite-file.js';
import { COMPANIONS, isPartOf } from './sqlite-paths.js';

const PAGES_A_STEP = 2000;

/** Copies one moment of a SQLite database, holding up no writer. `destination` appears whole or not at all. */
export async function backUp(path: string, destination: string, signal: AbortSignal): Promise<void> {
  await readSqliteFile(path, async (file) => {
    // Outside a transaction, each of the bot's writes would send the copy back to the start.
    file.exec('begin');
    refuseIfNotParlors(file);
    const target = await safeTarget(path, destination);
    refuseIfDamaged(file);
    const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
    try {
      await writeCopy(file, partial, signal);
      await rename(partial, target);
    } catch (error) {
      if (signal.aborted) throw new UserError(`Stopped. ${destination} was not written.`);
      throw new UserError(`Cannot write ${destination}: ${messageOf(error)}. Check its folder’s owner and free space.`);
    } finally {
      for (const ending of ['', ...COMPANIONS]) await rm(partial + ending, { force: true });
    }
  });
}

/** Where `destination` really is. Only an earlier backup may be replaced. */
async function safeTarget(path: string, destination: string): Promise<string> {
  const found = statSync(destination, { throwIfNoEntry: false });
  if (found?.isDirectory() || /[\\/]$|^$/.test(destination))
    throw new UserError(`That names a folder. Name a file, such as ${join(destination, 'parlor-backup.db')}.`);
  const folder = dirname(destination);
  if (!existsSync(folder)) throw new UserError(`Cannot find the folder ${folder}. Create it first.`);

  const target = found ? realpathSync(destination) : join(realpathSync(folder), basename(destination));
  if (isPartOf(path, destination))
    throw new UserError(`${destination} is the database itself, or part of it. Give the backup another name.`);
  const isReplaceable = !found || (found.isFile() && (found.size === 0 || (await isBackup(target))));
  if (!isReplaceable)
    throw new UserError(`${destination} exists and is not an earlier backup. Choose another name, or remove it first.`);
  return target;
}

/** A database that a bot has run on keeps a write-ahead log, and a backup does not. */
function isBackup(path: string): Promise<boolean> {
  return readSqliteFile(path, async (file) => {
    refuseIfNotParlors(file);
    return file.pragma('journal_mode', { simple: true }) !== 'wal';
  }).catch(() => false);
}

async function writeCopy(file: Database.Database, path: string, signal: AbortSignal): Promise<void> {
  // It holds what people typed, and interaction tokens.
  await writeFile(path, '', { flag: 'wx', mode: 0o600 });
  const progress = (): number => {
    signal.throwIfAborted();
    return PAGES_A_STEP;
  };
  await file.backup(path, { progress });
  const copy = new Database(path);
  try {
    copy.pragma('journal_mode = delete');
    // The unused space in a page can still hold words that were erased.
    copy.exec('vacuum');
  } finally {
    copy.close();
  }
  const handle = await open(path, 'r+');
  await handle.sync().finally(() => handle.close());
}
