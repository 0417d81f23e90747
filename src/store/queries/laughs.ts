import { sql } from 'kysely';
import type { HistoryRow } from '../schema.js';
import type { Tx } from '../store.js';

/** Resolves to the story with its new count, or to nothing if they have laughed already or it has gone. */
export async function addLaugh(tx: Tx, story: string, player: string): Promise<HistoryRow | undefined> {
  const laugh = tx.sql
    .selectFrom('history')
    .select(['id', sql.val(player).as('player')])
    .where('id', '=', story)
    .$if(tx.postgres, (query) => query.forKeyShare());
  const added = await tx.sql
    .insertInto('laughs')
    .columns(['story', 'player'])
    .expression(laugh)
    .onConflict((conflict) => conflict.doNothing())
    .returning('story')
    .executeTakeFirst();
  if (!added) return undefined;
  const counted = tx.sql.updateTable('history').set({ laughs: sql`laughs + 1` }).where('id', '=', story);
  return counted.returningAll().executeTakeFirst();
}

/** For erasure: takes back up to `most` of a person's laughs, lowers the counts to match, and returns how many. */
export async function removeLaughs(tx: Tx, player: string, most: number): Promise<number> {
  const some = tx.sql.selectFrom('laughs').select('story').where('player', '=', player).limit(most);
  const removed = await tx.sql
    .deleteFrom('laughs')
    .where('player', '=', player)
    .where('story', 'in', some)
    .returning('story')
    .execute();
  for (const { story } of removed) {
    await tx.sql.updateTable('history').set({ laughs: sql`laughs - 1` }).where('id', '=', story).execute();
  }
  return removed.length;
}
