import type { Schema } from '../schema.js';
import { type Db, fields, prepared, type Tx } from '../store.js';

export const markProcessAlive = prepared((db, row: Schema['processes']) =>
  db.sql
    .insertInto('processes')
    .values(fields(row, 'id', 'seenAt'))
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ seenAt: row.seenAt })),
);

export const removeSilentProcesses = prepared((db, { before }: { before: number }) =>
  db.sql.deleteFrom('processes').where('seenAt', '<', before),
);

export async function removeProcess(tx: Tx, id: string): Promise<void> {
  await tx.sql.deleteFrom('processes').where('id', '=', id).execute();
}

export const liveProcesses = prepared((db, _: object) => db.sql.selectFrom('processes').select('id'));

export const markShardAlive = prepared((db, row: Schema['shards']) =>
  db.sql
    .insertInto('shards')
    .values(fields(row, 'id', 'seenAt'))
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ seenAt: row.seenAt })),
);

export async function shardSeenAt(db: Db, id: number): Promise<number | undefined> {
  return (await db.sql.selectFrom('shards').select('seenAt').where('id', '=', id).executeTakeFirst())?.seenAt;
}

const identifyKey = (queue: number): string => `identify ${queue}`;

export async function lastIdentify(db: Db, queue: number): Promise<number | undefined> {
  return (await db.sql.selectFrom('seen').select('at').where('key', '=', identifyKey(queue)).executeTakeFirst())?.at;
}

/** False if someone else has taken a turn since `last`. */
export async function takeIdentify(tx: Tx, queue: number, last: number | undefined, now: number): Promise<boolean> {
  const at = now === last ? now + 1 : now;
  const taken = await tx.sql
    .insertInto('seen')
    .values({ key: identifyKey(queue), at })
    .onConflict((conflict) =>
      conflict
        .column('key')
        .doUpdateSet({ at })
        .where('seen.at', '=', last ?? -1),
    )
    .returning('key')
    .execute();
  return taken.length > 0;
}
