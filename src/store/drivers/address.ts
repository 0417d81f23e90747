import { codeOf, messageOf, UserError } from '../../support/errors.js';

const SHAPE = 'postgres://user:password@host:5432/database';

export function isPostgresUrl(url: string): boolean {
  return /^postgres(ql)?:\/\//.test(url);
}

/** A name for the database that is safe to print. */
export function databaseName(url: string): string {
  if (!isPostgresUrl(url)) return url;
  const parsed = URL.parse(url);
  return parsed ? `postgres://${parsed.host}${parsed.pathname}` : 'in DATABASE_URL';
}

/** A mistyped URL would be taken for a path or a host, and so printed, password and all. `what` names the setting. */
export function refuseMistypedUrl(url: string, what: string): void {
  if (isPostgresUrl(url)) {
    if (!/^\w+:\/\/[^/?#]*[/?#].*@/.test(url)) return;
    throw new UserError(
      `${what} has a character that a URL cannot hold. In its password, write / as %2F, ? as %3F, # as %23 and @ as %40.`,
    );
  }
  if (/:\/\/|^..[^:]*:.*@|password\s*=/i.test(url))
    throw new UserError(`${what} is neither a file path nor a URL of the form ${SHAPE}.`);
}

const CURES: Record<string, string> = {
  '28P01': 'Check the user and password in the URL.',
  '28000': 'Check the user in the URL, and that pg_hba.conf lets it in from this machine.',
  '3D000': 'Create the database with createdb, or mend its name in the URL.',
  '42501': 'Make the user in the URL the owner of the database.',
  '53100': 'Make room on the server’s disk.',
  ERR_INVALID_URL: `Write it as ${SHAPE}.`,
};

/** Words a failure to use a PostgreSQL database, with no password in it. */
export function postgresTrouble(url: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  const code = String(codeOf(error));
  const cure = CURES[code] ?? 'Check the URL, and that the server is running and can be reached from here.';
  const name = URL.canParse(url) ? databaseName(url) : 'the PostgreSQL database';
  return new UserError(`Cannot use ${name}: ${messageOf(error) || code}. ${cure}`);
}
