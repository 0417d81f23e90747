import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  lchownSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, messageOf, UserError } from '../../support/errors.js';
import { makeCheckedCopy } from './restore-copy.js';
import { isInUse, lockPath, takeLock } from './sqlite-lock.js';
import { isPartOf, realPath } from './sqlite-paths.js';

/** The database goes first, so that nothing can ever open it without its log. */
const OLD_FILES = ['', '-wal', '-journal', '-shm', '-damaged'];

type Owner = Pick<Stats, 'uid' | 'gid' | 'mode'>;

export interface Restored {
  database: string;
  /** The folders that now hold what was there before, oldest first. */
  kept: string[];
}

/**
 * Puts a copy of `backup` in the place of the database at `path`. The backup is only read, and the old files are only
 * renamed. Killed at any step, it leaves the old database whole, or the new one, or none: then a bot refuses to start,
 * and the next restore carries on.
 */
export async function restore(backup: string, path: string, signal: AbortSignal): Promise<Restored> {
  let database = path;
  try {
    refuseBadPaths(backup, path);
    database = realPath(path);
    return { database, kept: await restoreUnderLock(backup, database, signal) };
  } catch (error) {
    const cause = signal.aborted ? 'Stopped.' : error instanceof UserError ? error.message : trouble(error);
    const outcome = existsSync(`${database}-restoring`)
      ? `The restore is unfinished, and nothing is lost: run it again. Leave ${database}-restoring where it is.`
      : 'Nothing was changed.';
    throw new UserError(`${cause}\n${outcome}`);
  }
}

function trouble(error: unknown): string {
  if (['ENOSPC', 'EDQUOT', 'SQLITE_FULL'].includes(String(codeOf(error))))
    return 'The disk is full. Make room for a copy of the backup beside the database.';
  return `Cannot restore: ${messageOf(error)}. Check that this user can read the backup, and write to the database’s folder.`;
}

function refuseBadPaths(backup: string, path: string): void {
  if (!existsSync(backup)) throw new UserError(`Cannot find ${backup}. Check the path, and the current folder.`);
  if (!statSync(backup).isFile()) throw new UserError(`${backup} is not a file. Name the backup itself.`);
  if (!existsSync(dirname(path)))
    throw new UserError(`Cannot find the folder ${dirname(path)}. Create it, or mend DATABASE_URL.`);
  if (existsSync(path) && !statSync(path).isFile())
    throw new UserError(`${path} is not a file. DATABASE_URL must name the database itself, such as parlor.db.`);
  if (isPartOf(path, backup))
    throw new UserError(`${backup} is the database itself, or part of it. Name a file that parlor backup wrote.`);
  if (isInUse(backup))
    throw new UserError(`A bot is running on ${backup}. Take a copy with parlor backup, and restore that.`);
}

async function restoreUnderLock(backup: string, database: string, signal: AbortSignal): Promise<string[]> {
  const owner = ownerFor(database);
  const lock = takeLock(database);
  if (!lock)
    throw new UserError(`Parlor is running on ${database}, or another restore is. Stop it, and then try again.`);
  const incoming = `${database}-incoming`;
  const discardCopy = (): void => {
    for (const ending of OLD_FILES) rmSync(incoming + ending, { force: true });
  };
  try {
    giveTo(owner, lockPath(database));
    discardCopy();
    await makeCheckedCopy(backup, incoming, signal);
    sync(incoming);
    chmodSync(incoming, owner.mode);
    giveTo(owner, incoming);
    signal.throwIfAborted();
    return swap(incoming, database, owner);
  } finally {
    try {
      discardCopy();
    } finally {
      lock.close();
    }
  }
}

/** The bot must be able to write to the new file: it gets the old one's owner and mode or, failing that, the folder's owner. */
function ownerFor(database: string): Owner {
  const found = [database, join(`${database}-restoring`, basename(database))].find(existsSync);
  const { uid, gid, mode } = statSync(found ?? dirname(database));
  if (found && ![0, uid].includes(process.getuid?.() ?? uid))
    throw new UserError(`${database} belongs to another user. Run this as the bot’s user, or as root.`);
  return { uid, gid, mode: 0o600 | (found ? mode & 0o666 : 0) };
}

function giveTo({ uid, gid }: Owner, path: string): void {
  if (process.getuid?.() === 0) lchownSync(path, uid, gid);
}

function swap(incoming: string, database: string, owner: Owner): string[] {
  const aside = `${database}-restoring`;
  const moves = OLD_FILES.map((ending) => database + ending)
    .filter(existsSync)
    .map((from) => ({ from, to: join(aside, basename(from)) }));
  // An earlier restore's folder is added to only if that restore stopped while it was moving these same files.
  const isEarlierOver = existsSync(database) || moves.some(({ to }) => existsSync(to));
  const kept = existsSync(aside) && isEarlierOver ? keepUnderDate(aside, database) : [];

  mkdirSync(aside, { recursive: true, mode: 0o700 });
  giveTo(owner, aside);
  syncFolder(dirname(database));
  try {
    for (const { from, to } of moves) renameSync(from, to);
  } catch (error) {
    if (readdirSync(aside).length === 0) rmdirSync(aside);
    throw error;
  }
  // After a power cut, the old log must not turn up beside the new database.
  for (const folder of [aside, dirname(database)]) syncFolder(folder);
  renameSync(incoming, database);
  syncFolder(dirname(database));
  return [...kept, ...keepUnderDate(aside, database)];
}

/** Returns the folder's new name, unless there was nothing in it to keep. */
function keepUnderDate(folder: string, database: string): string[] {
  if (readdirSync(folder).length === 0) {
    rmdirSync(folder);
    return [];
  }
  const dated = `${database}-replaced-${new Date().toISOString().replace(/:|\.\d+/g, '')}`;
  let name = dated;
  for (let number = 2; existsSync(name); number++) name = `${dated}-${number}`;
  renameSync(folder, name);
  return [name];
}

function sync(path: string, flags = 'r+'): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function syncFolder(folder: string): void {
  // Windows cannot sync a folder.
  if (process.platform !== 'win32') sync(folder, 'r');
}
