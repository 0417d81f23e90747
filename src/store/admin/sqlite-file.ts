import { existsSync, realpathSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { codeOf, messageOf, UserError } from '../../support/errors.js';
import type { Db } from '../store.js';
import { refuseIfHalfRestored } from './sqlite-paths.js';

/** Looks into a database that a bot may be running on. It changes nothing, and leaves no file behind. */
export async function readSqliteFile<T>(path: string, read: (file: Database.Database) => Promise<T>): Promise<T> {
  refuseIfHalfRestored(path);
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
      `${path} is not a SQLite database. Check the path. If it is right, the file is damaged: restore a backup with parlor restore FILE.`,
    );
  if (code.startsWith('SQLITE_CORRUPT')) return damaged(path);
  return new UserError(
    `Cannot read ${path}: ${messageOf(error)}. Check that this user may write to it and its folder.`,
  );
}

export function damaged(path: string): UserError {
  return new UserError(
    `${path} is damaged. Stop Parlor and restore a backup with parlor restore FILE, which keeps this file.`,
  );
}

export function tablesIn(file: Database.Database): string[] {
  const query = "select name from sqlite_schema where type = 'table' and name not glob 'sqlite_*' order by name";
  return file.prepare<[], string>(query).pluck().all();
}

export function isParlors(file: Database.Database): boolean {
  const tables = tablesIn(file);
  return tables.includes('kysely_migration') && tables.includes('sessions');
}

export function refuseIfNotParlors(file: Database.Database): void {
  if (!isParlors(file)) throw new UserError(`${file.name} is not a Parlor database. Check the path.`);
}

export function asDb(file: Database.Database): Db {
  return { postgres: false, sql: new Kysely({ dialect: new SqliteDialect({ database: file }) }) };
}
