import type { Schema } from '../schema.js';
import { fields, prepared, type Tx } from '../store.js';

const insertSeen = prepared((db, row: Schema['seen']) =>
  db.sql
    .insertInto('seen')
    .values(fields(row, 'key', 'at'))
    .onConflict((conflict) => conflict.doNothing())
    .returning('at'),
);

/** True exactly once for each key, across replays, restarts and processes. */
export async function firstSight(tx: Tx, key: string, at: number): Promise<boolean> {
  return (await insertSeen(tx, { key, at })).length > 0;
}

export async function holdAnswer(tx: Tx, row: Schema['heldAnswers']): Promise<void> {
  await tx.sql
    .insertInto('heldAnswers')
    .values(row)
    .onConflict((conflict) => conflict.column('message').doUpdateSet({ text: row.text }))
    .execute();
}

/** Returns whether that message was being held. */
export async function editHeldAnswer(tx: Tx, message: string, text: string): Promise<boolean> {
  const { numUpdatedRows } = await tx.sql
    .updateTable('heldAnswers')
    .set({ text })
    .where('message', '=', message)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export function takeHeldAnswer(tx: Tx, message: string, player: string): Promise<Schema['heldAnswers'] | undefined> {
  return tx.sql
    .deleteFrom('heldAnswers')
    .where('message', '=', message)
    .where('player', '=', player)
    .returningAll()
    .executeTakeFirst();
}
