import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { codeOf } from '../../support/errors.js';
import { SECOND } from '../../support/time.js';
import { realPath } from './sqlite-paths.js';

export const lockPath = (path: string): string => `${realPath(path)}-lock`;

const isBusy = (error: unknown): boolean => String(codeOf(error)).startsWith('SQLITE_BUSY');

/** Locks a file beside the database, unless another process has. The system lets go of it after a crash. */
export function takeLock(path: string): { close(): void } | undefined {
  const lock = new Database(lockPath(path), { timeout: SECOND });
  try {
    return lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    lock.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
}

/** Whether a bot or a restore holds the lock. */
export function isInUse(path: string): boolean {
  if (!existsSync(lockPath(path))) return false;
  const lock = new Database(lockPath(path), { readonly: true, timeout: 0 });
  try {
    lock.pragma('schema_version');
    return false;
  } catch (error) {
    if (isBusy(error)) return true;
    throw error;
  } finally {
    lock.close();
  }
}
