import type { Schema } from '../schema.js';
import { type Db, fields, prepared, type Tx } from '../store.js';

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

export async function seenAmong(db: Db, keys: string[]): Promise<Set<string>> {
  if (keys.length === 0) return new Set();
  const rows = await db.sql.selectFrom('seen').select('key').where('key', 'in', keys).execute();
  return new Set(rows.map(({ key }) => key));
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

export async function readCursor(db: Db, player: string): Promise<string | undefined> {
  const query = db.sql.selectFrom('readCursors').select('message').where('player', '=', player);
  return (await query.executeTakeFirst())?.message;
}

export async function moveCursor(tx: Tx, row: Schema['readCursors']): Promise<void> {
  await tx.sql
    .insertInto('readCursors')
    .values(row)
    .onConflict((conflict) => conflict.column('player').doUpdateSet(row))
    .execute();
}

/** One player's, or everyone's. */
export async function clearCursors(tx: Tx, player?: string): Promise<void> {
  const query = tx.sql.deleteFrom('readCursors');
  await (player === undefined ? query : query.where('player', '=', player)).execute();
}
