import { messageOf, UserError } from '../../support/errors.js';
import { checkBeforeOpening, noteDamage } from '../admin/sqlite-damage.js';
import { damaged } from '../admin/sqlite-file.js';
import { takeLock } from '../admin/sqlite-lock.js';
import { refuseIfHalfRestored } from '../admin/sqlite-paths.js';
import { migrate } from '../migrations/migrate.js';
import type { Store } from '../store.js';
import { isPostgresUrl, postgresTrouble, refuseMistypedUrl } from './address.js';
import type { StoreListeners } from './listeners.js';
import { SqliteStore } from './sqlite.js';
import { isDamage, isLocked } from './sqlite-connection.js';

const unheard: StoreListeners = { onError: console.error, onDamage() {} };

export interface OpenOptions {
  onError?: StoreListeners['onError'];
  /** The database cannot be used any more. The error says what the host must do. */
  onFailure?(error: UserError): void;
}

/** Connects and changes nothing, so it is safe beside a running bot. Its queries may take as long as they need. */
export async function connect(url: string): Promise<Store> {
  if (!isPostgresUrl(url)) return new SqliteStore(url, unheard);
  const { PostgresStore } = await import('./postgres.js');
  return new PostgresStore(url, unheard, { timeouts: false });
}

/** Opens the database for a bot to run on: migrated and, if it is a SQLite file, checked and for this process alone. */
export async function openStore(
  url: string,
  { onError = unheard.onError, onFailure }: OpenOptions = {},
): Promise<Store> {
  refuseMistypedUrl(url, 'DATABASE_URL');
  if (isPostgresUrl(url)) return openPostgres(url, { ...unheard, onError });
  const onDamage = (): void => {
    onFailure?.(damaged(url));
    try {
      noteDamage(url);
    } catch (error) {
      onError(error);
    }
  };
  return openSqlite(url, { onError, onDamage });
}

async function openPostgres(url: string, listeners: StoreListeners): Promise<Store> {
  try {
    const patient = await connect(url);
    await migrate(patient).finally(() => patient.close());
    const { PostgresStore } = await import('./postgres.js');
    return new PostgresStore(url, listeners, { timeouts: true });
  } catch (error) {
    throw postgresTrouble(url, error);
  }
}

async function openSqlite(path: string, listeners: StoreListeners): Promise<Store> {
  let store: Store | undefined;
  try {
    await checkBeforeOpening(path);
    store = openUnderLock(path, listeners);
    await migrate(store);
    return store;
  } catch (error) {
    await store?.close();
    if (error instanceof UserError) throw error;
    if (isDamage(error)) throw damaged(path);
    if (isLocked(error)) throw new UserError(`Another program has locked ${path}. Close it, and start Parlor again.`);
    throw new UserError(
      `Cannot open the database ${path}: ${messageOf(error)}. Check DATABASE_URL, and that its folder exists and can be written.`,
    );
  }
}

/** The lock comes first, or a restore could move the file that had been opened. It is held until the store closes. */
function openUnderLock(path: string, listeners: StoreListeners): Store {
  const lock = takeLock(path);
  if (!lock) {
    throw new UserError(
      `Another Parlor is already running on ${path}. Stop it first, or use PostgreSQL to run several processes.`,
    );
  }
  try {
    refuseIfHalfRestored(path);
    const store = new SqliteStore(path, listeners);
    const close = store.close.bind(store);
    store.close = () => close().finally(() => lock.close());
    return store;
  } catch (error) {
    lock.close();
    throw error;
  }
}
