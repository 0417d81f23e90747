import { createHash } from 'node:crypto';
import { type Db, prepared, type Tx } from '../store.js';

/** A bar outlives erasure, so it holds no id, and cannot be matched from one server to another. */
const hashOf = (server: string, player: string): string =>
  createHash('sha256').update(`${server}:${player}`).digest('hex');

const findBar = prepared((db, { server, hash }: { server: string; hash: string }) =>
  db.sql.selectFrom('bars').select('hash').where('server', '=', server).where('hash', '=', hash),
);

export async function isBarred(db: Db, server: string, player: string): Promise<boolean> {
  return (await findBar(db, { server, hash: hashOf(server, player) })).length > 0;
}

export async function addBar(tx: Tx, server: string, player: string): Promise<void> {
  await tx.sql
    .insertInto('bars')
    .values({ server, hash: hashOf(server, player) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Returns whether there was one. */
export async function liftBar(tx: Tx, server: string, player: string): Promise<boolean> {
  const query = tx.sql.deleteFrom('bars').where('server', '=', server).where('hash', '=', hashOf(server, player));
  return (await query.executeTakeFirstOrThrow()).numDeletedRows > 0;
}
