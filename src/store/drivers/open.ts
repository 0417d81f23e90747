import { realpathSync } from 'node:fs';
import Database from 'better-sqlite3';
import { codeOf, messageOf, UserError } from '../../support/errors.js';
import { migrate } from '../migrations/migrate.js';
import type { Store } from '../store.js';
import { isPostgresUrl, postgresTrouble, refuseMistypedUrl } from './address.js';
import { SqliteStore } from './sqlite.js';

/** Connects and changes nothing, so it is safe beside a running bot. */
export async function connect(url: string): Promise<Store> {
  return isPostgresUrl(url) ? new (await import('./postgres.js')).PostgresStore(url) : new SqliteStore(url);
}

/** Opens the database for a bot to run on: migrated and, if it is a SQLite file, for this process alone. */
export async function openStore(url: string): Promise<Store> {
  refuseMistypedUrl(url, 'DATABASE_URL');
  let store: Store | undefined;
  try {
    store = await connect(url);
    if (!store.postgres) ownFile(store, url);
    await migrate(store);
    return store;
  } catch (error) {
    await store?.close();
    if (error instanceof UserError) throw error;
    if (isPostgresUrl(url)) throw postgresTrouble(url, error);
    throw new UserError(
      `Cannot open the database ${url}: ${messageOf(error)}. Check DATABASE_URL, and that its folder exists and can be written.`,
    );
  }
}

/** Locks a file beside the database until the store closes. The system lets go of it after a crash. */
function ownFile(store: Store, path: string): void {
  const lock = new Database(`${realpathSync(path)}-lock`, { timeout: 1000 });
  const close = store.close.bind(store);
  store.close = () => close().finally(() => lock.close());
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new UserError(
      `Another Parlor is already running on ${path}. Stop it first, or use PostgreSQL to run several processes.`,
    );
  }
}
