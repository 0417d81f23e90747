import type { DailyRow } from '../schema.js';
import { atMost, type Db, prepared, type Tx } from '../store.js';

export function findDaily(db: Db, server: string): Promise<DailyRow | undefined> {
  return db.sql.selectFrom('dailies').selectAll().where('server', '=', server).executeTakeFirst();
}

export async function saveDaily(tx: Tx, row: DailyRow): Promise<void> {
  await tx.sql
    .insertInto('dailies')
    .values(row)
    .onConflict((conflict) => conflict.column('server').doUpdateSet(row))
    .execute();
}

export const dueDailies = prepared((db, { now }: { now: number }) =>
  db.sql
    .selectFrom('dailies')
    .innerJoin('servers', 'servers.server', 'dailies.server')
    .select(['dailies.server', 'channel'])
    .where('nextAt', '<=', now)
    .where('leftAt', 'is', null)
    .orderBy('nextAt')
    .limit(atMost(100)),
);
