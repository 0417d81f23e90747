import { isPostgresUrl, refuseMistypedUrl } from '../../store/drivers/address.js';
import { UserError } from '../../support/errors.js';

/** The SQLite file that DATABASE_URL names. A slip in any other setting must not stop a backup or a restore. */
export async function sqlitePath(adviceForPostgres: string): Promise<string> {
  const { parseSettings, readEnvironment } = await import('../../support/config.js');
  const { databaseUrl } = parseSettings({ DATABASE_URL: (await readEnvironment()).DATABASE_URL });
  if (isPostgresUrl(databaseUrl)) throw new UserError(adviceForPostgres);
  refuseMistypedUrl(databaseUrl, 'DATABASE_URL');
  return databaseUrl;
}
