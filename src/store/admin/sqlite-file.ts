import { existsSync, realpathSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { codeOf, messageOf, UserError } from '../../support/errors.js';
import type { Db } from '../store.js';

/** Looks into a database that a bot may be running on. It changes nothing, and leaves no file behind. */
export async function readSqliteFile<T>(path: string, read: (file: Database.Database) => Promise<T>): Promise<T> {
  if (!existsSync(path))
    throw new UserError(`There is no database at ${path}. Check the path, and the current folder.`);
  if (!statSync(path).isFile())
    throw new UserError(`${path} is not a file. Name the database itself, such as parlor.db.`);
  let file: Database.Database | undefined;
  try {
    // A read-only connection cannot remove a log that it made, and any other would fold in a log that it found.
    file = new Database(path, { fileMustExist: true, readonly: existsSync(`${realpathSync(path)}-wal`) });
    file.pragma('query_only = on');
    return await read(file);
  } catch (error) {
    throw error instanceof Database.SqliteError ? sqliteTrouble(path, error) : error;
  } finally {
    file?.close();
  }
}

function sqliteTrouble(path: string, error: unknown): UserError {
  const code = String(codeOf(error));
  if (code === 'SQLITE_NOTADB')
    return new UserError(
      `${path} is not a SQLite database. Check the path. If it is right, the file is damaged: restore a backup, as docs/hosting.md describes.`,
    );
  if (code.startsWith('SQLITE_CORRUPT')) return damaged(path);
  return new UserError(
    `Cannot read ${path}: ${messageOf(error)}. Check that this user may write to it and its folder.`,
  );
}

export function damaged(path: string): UserError {
  return new UserError(`${path} is damaged. Stop Parlor and restore a backup, as docs/hosting.md describes.`);
}

export function tablesIn(file: Database.Database): string[] {
  const query = "select name from sqlite_schema where type = 'table' and name not glob 'sqlite_*' order by name";
  return file.prepare<[], string>(query).pluck().all();
}

export function refuseIfNotParlors(file: Database.Database): void {
  const tables = tablesIn(file);
  if (!tables.includes('kysely_migration') || !tables.includes('sessions'))
    throw new UserError(`${file.name} is not a Parlor database. Check the path.`);
}

export function asDb(file: Database.Database): Db {
  return { postgres: false, sql: new Kysely({ dialect: new SqliteDialect({ database: file }) }) };
}

/** Whether a bot holds the lock that `openStore` takes. */
export function isInUse(path: string): boolean {
  const lockPath = `${realpathSync(path)}-lock`;
  if (!existsSync(lockPath)) return false;
  const lock = new Database(lockPath, { readonly: true, timeout: 0 });
  try {
    lock.pragma('schema_version');
    return false;
  } catch (error) {
    if (codeOf(error) === 'SQLITE_BUSY') return true;
    throw error;
  } finally {
    lock.close();
  }
}
