import type { Schema } from '../schema.js';
import type { Db, Tx } from '../store.js';

type Row = Schema['forms'];

export function findForm(db: Db, id: string, player: string): Promise<Row | undefined> {
  return db.sql.selectFrom('forms').selectAll().where('id', '=', id).where('player', '=', player).executeTakeFirst();
}

export async function saveForm(tx: Tx, row: Row): Promise<void> {
  await tx.sql
    .insertInto('forms')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

export async function removeForms(tx: Tx, column: 'id' | 'session', value: string): Promise<void> {
  await tx.sql.deleteFrom('forms').where(column, '=', value).execute();
}
