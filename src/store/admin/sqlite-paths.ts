import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { codeOf, UserError } from '../../support/errors.js';

/** The endings of all that SQLite and Parlor keep beside a database. */
export const COMPANIONS = ['-wal', '-shm', '-lock', '-journal', '-damaged', '-incoming', '-restoring'];

/** Where a file is, or will be once it is created, with every link followed. Its folder must exist. */
export function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    const folder = realpathSync(dirname(path));
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? realPath(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
  }
}

/** Whether `other` is the database under any name, or something that is kept beside it. */
export function isPartOf(path: string, other: string): boolean {
  const [own, found] = [path, other].map((file) => statSync(file, { throwIfNoEntry: false }));
  if (own && own.dev === found?.dev && own.ino === found.ino) return true;
  const [database, target] = [realPath(path), realPath(other)];
  return COMPANIONS.some((ending) => [target, dirname(target)].includes(database + ending));
}

/** A restore that was cut short can leave no database, and a new one would discard the old one's log. */
export function refuseIfHalfRestored(path: string): void {
  if (existsSync(path) || !existsSync(dirname(path)) || !existsSync(`${realPath(path)}-restoring`)) return;
  throw new UserError(`A restore of ${path} did not finish. Nothing is lost: run parlor restore FILE again.`);
}
