import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import Database from 'better-sqlite3';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { openStore } from '../../src/store/drivers/open.js';
import { emptyDatabase } from '../support/databases.js';

export const PICNIC = '/madlib start picnic';

/** A SQLite file with Parlor's tables and no rows. */
export async function newDatabase() {
  const path = await emptyDatabase();
  await (await openStore(path)).close();
  return path;
}

export async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** Listens on a free port of loopback until the test ends, and returns the port. */
export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

/** Stands before a PostgreSQL server, and can make it hang: connections stay open and nothing comes back. */
export async function relayTo(url) {
  const { hostname, port } = new URL(url);
  let thawed = Promise.resolve();
  const relay = { freeze: () => (thawed = new Promise((resolve) => (relay.thaw = resolve))) };
  const server = createServer((client) => {
    const database = connect(Number(port || 5432), hostname);
    client.on('error', () => database.destroy()).pipe(database);
    database.on('error', () => client.destroy());
    database.on('data', (bytes) => thawed.then(() => client.write(bytes)));
    database.on('end', () => thawed.then(() => client.end()));
  });
  return Object.assign(relay, { url: Object.assign(new URL(url), { host: `127.0.0.1:${await listen(server)}` }).href });
}

/** Takes a SQLite file's write lock, as a host's own tool might, until the returned function is called. */
export function holdLock(path) {
  const other = new Database(path).exec('begin immediate');
  const release = () => void other.close();
  onTestFinished(release);
  return release;
}
