import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { sql } from 'kysely';
import { refuseIfDamaged } from '../../../store/admin/sqlite-damage.js';
import { asDb, readSqliteFile, refuseIfNotParlors, tablesIn } from '../../../store/admin/sqlite-file.js';
import { refuseIfHalfRestored } from '../../../store/admin/sqlite-paths.js';
import { databaseName, isPostgresUrl, postgresTrouble, refuseMistypedUrl } from '../../../store/drivers/address.js';
import { connect } from '../../../store/drivers/open.js';
import { pendingMigrations } from '../../../store/migrations/migrate.js';
import type { Db } from '../../../store/store.js';
import { UserError } from '../../../support/errors.js';
import { duration, SECOND } from '../../../support/time.js';
import { within } from '../../../support/timeout.js';
import { type Check, type Finding, ok, problem, warning } from './finding.js';

const PATIENCE = 10 * SECOND;

export const check: Check = {
  needs: ['DATABASE_URL'],
  async run({ databaseUrl }) {
    refuseMistypedUrl(databaseUrl, 'DATABASE_URL');
    return isPostgresUrl(databaseUrl) ? checkPostgres(databaseUrl) : [await checkSqlite(resolve(databaseUrl))];
  },
};

async function checkSqlite(path: string): Promise<Finding> {
  const folder = dirname(path);
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    return problem(`Cannot find the folder ${folder}. Create it, or mend DATABASE_URL.`);
  refuseIfReadOnly(folder);
  refuseIfHalfRestored(path);
  if (!existsSync(path)) return ok(`${path} will be created when the bot first goes live.`);
  refuseIfReadOnly(path);
  return readSqliteFile(path, async (file) => {
    const finding = await checkRelease(asDb(file), path);
    if (tablesIn(file).length > 0) refuseIfNotParlors(file);
    refuseIfDamaged(file);
    return finding;
  });
}

function refuseIfReadOnly(path: string): void {
  try {
    accessSync(path, constants.W_OK);
  } catch {
    throw new UserError(`This user cannot write to ${path}. Change its owner or mode, or mend DATABASE_URL.`);
  }
}

async function checkPostgres(url: string): Promise<Finding[]> {
  const store = await connect(url);
  const look = async (): Promise<Finding[]> => [
    await checkRelease(store, databaseName(url)),
    ...(await checkServer(store)),
  ];
  try {
    return await within(
      PATIENCE,
      look().finally(() => store.close()),
    );
  } catch (error) {
    throw postgresTrouble(url, error);
  }
}

async function checkRelease(db: Db, name: string): Promise<Finding> {
  const isCurrent = (await pendingMigrations(db)).length === 0;
  return ok(`${name} ${isCurrent ? 'is up to date' : 'will be brought up to date when the bot next starts'}.`);
}

async function checkServer(db: Db): Promise<Finding[]> {
  const asked = Date.now();
  const { now, mayCreate, readOnly } = await db.sql
    .selectNoFrom([
      sql<Date>`clock_timestamp()`.as('now'),
      sql<boolean | null>`has_schema_privilege(current_schema(), 'create')`.as('mayCreate'),
      sql<boolean>`current_setting('transaction_read_only')::boolean`.as('readOnly'),
    ])
    .executeTakeFirstOrThrow();
  const drift = Math.max(asked - now.getTime(), now.getTime() - Date.now());
  const findings: Finding[] = [];
  if (readOnly) findings.push(problem('It is read-only. Point DATABASE_URL at the primary server.'));
  if (!mayCreate) findings.push(problem('This user cannot create tables. Make it the owner of the database.'));
  if (drift >= SECOND)
    findings.push(warning(`This machine’s clock is ${duration(drift)} from the server’s. Turn on NTP on both.`));
  return findings;
}
