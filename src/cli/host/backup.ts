import { statSync } from 'node:fs';
import { Command } from 'commander';
import { isPostgresUrl, refuseMistypedUrl } from '../../store/drivers/address.js';
import { UserError } from '../../support/errors.js';

export const command = new Command('backup')
  .description('copy the SQLite database to a file, even while the bot is running')
  .argument('<file>', 'where to write the copy; an earlier backup there is replaced')
  .action(async (file: string): Promise<void> => {
    const [{ parseSettings, readEnvironment }, { backUp }] = await Promise.all([
      import('../../support/config.js'),
      import('../../store/admin/backup.js'),
    ]);
    // A slip in any other setting must not cost a night's backup.
    const { databaseUrl } = parseSettings({ DATABASE_URL: (await readEnvironment()).DATABASE_URL });
    if (isPostgresUrl(databaseUrl)) {
      throw new UserError(
        'DATABASE_URL names a PostgreSQL database, which has its own tool for this. It is safe beside a running bot:\n' +
          '  pg_dump --format=custom --file=parlor.dump "$DATABASE_URL"',
      );
    }
    refuseMistypedUrl(databaseUrl, 'DATABASE_URL');

    const interrupted = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupted.abort());
    await backUp(databaseUrl, file, interrupted.signal);
    console.log(`Backed up ${databaseUrl} to ${file} (${(statSync(file).size / 1024 / 1024).toFixed(1)} MB).`);
  });
