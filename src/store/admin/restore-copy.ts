import { createReadStream, createWriteStream, existsSync, realpathSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import Database from 'better-sqlite3';
import { codeOf, UserError } from '../../support/errors.js';
import { pendingMigrations } from '../migrations/migrate.js';
import { asDb, isParlors } from './sqlite-file.js';

const MAGIC = 'SQLite format 3\0';
/** Where a SQLite file's header says which kind of log it keeps, and the value for a write-ahead log. */
const LOG_KIND = { at: 18, wal: 2 };

/**
 * Copies a backup, folds its log into the copy, and checks the result. SQLite never opens the backup itself, which
 * could change it, and what is checked is what will be used.
 */
export async function makeCheckedCopy(backup: string, copy: string, signal: AbortSignal): Promise<void> {
  const source = realpathSync(backup);
  const { header, size } = await readHeader(source);
  if (!header.toString('latin1').startsWith(MAGIC))
    throw new UserError(`${backup} is not a SQLite database. Name a file that parlor backup wrote, unpacked.`);
  // A log of the other kind was left by an earlier file of this name.
  const log = header[LOG_KIND.at] === LOG_KIND.wal ? '-wal' : '-journal';
  for (const ending of existsSync(source + log) ? ['', log] : ['']) {
    const written = createWriteStream(copy + ending, { flags: 'wx', mode: 0o600 });
    await pipeline(createReadStream(source + ending), written, { signal });
  }

  const damaged = new UserError(`${backup} is damaged or incomplete. Copy it here again, or use an earlier backup.`);
  const file = new Database(copy);
  try {
    // SQLite reads the missing end of a last page as zeros.
    if (size % Number(file.pragma('page_size', { simple: true })) !== 0) throw damaged;
    file.pragma('journal_mode = delete');
    if (file.pragma('integrity_check(1)', { simple: true }) !== 'ok') throw damaged;
    if (!isParlors(file)) throw new UserError(`${backup} is not a Parlor database. Check the path.`);
    await pendingMigrations(asDb(file)).catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(`${backup} is from a newer release of Parlor. Upgrade Parlor, or use an earlier backup.`);
    });
  } catch (error) {
    throw /^SQLITE_(CORRUPT|NOTADB)/.test(String(codeOf(error))) ? damaged : error;
  } finally {
    file.close();
  }
}

async function readHeader(path: string): Promise<{ header: Buffer; size: number }> {
  const file = await open(path);
  try {
    return { header: (await file.read(Buffer.alloc(100))).buffer, size: (await file.stat()).size };
  } finally {
    await file.close();
  }
}
