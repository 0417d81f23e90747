import { existsSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import type Database from 'better-sqlite3';
import { damaged, readSqliteFile, tablesIn } from './sqlite-file.js';

/** A larger file would hold up every start, so only the tables that games are played in are read. */
const CHECKED_WHOLE = 128 * 1024 * 1024;
const IN_PLAY = ['sessions', 'prompts', 'outbox', 'heldAnswers', 'servers', 'processes', 'shards'];

const notePath = (path: string): string => `${realpathSync(path)}-damaged`;

/** Makes later checks thorough, so that a restarted bot does not log in and meet the same damage again. */
export function noteDamage(path: string): void {
  writeFileSync(notePath(path), '');
}

function refuseUnlessPasses(file: Database.Database, check: string): void {
  if (file.pragma(check, { simple: true }) !== 'ok') throw damaged(file.name);
}

/** Reads every page. Once a bot has met damage, it also compares each index with its table. */
export function refuseIfDamaged(file: Database.Database): void {
  refuseUnlessPasses(file, existsSync(notePath(file.name)) ? 'integrity_check(1)' : 'quick_check(1)');
}

/** Refuses a damaged file before anything is written to it. */
export async function checkBeforeOpening(path: string): Promise<void> {
  if (!existsSync(path)) return;
  const { size } = statSync(path);
  // SQLite takes an empty file for a new database, but only one that a bot has run on has a lock file.
  if (size === 0 && existsSync(`${realpathSync(path)}-lock`)) throw damaged(path);
  await readSqliteFile(path, async (file) => {
    if (size <= CHECKED_WHOLE || existsSync(notePath(path))) return refuseIfDamaged(file);
    for (const table of tablesIn(file)) if (IN_PLAY.includes(table)) refuseUnlessPasses(file, `quick_check(${table})`);
  });
  rmSync(notePath(path), { force: true });
}
