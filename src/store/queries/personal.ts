import { sql } from 'kysely';
import type { HistoryRow, OutboxRow, SessionRow } from '../schema.js';
import type { Db, Store, Tx } from '../store.js';
import { removeLaughs } from './laughs.js';

/** The tables whose rows each belong to one person, and the column that says whom. */
export const personalTables = {
  prompts: 'player',
  dmChannels: 'player',
  heldAnswers: 'player',
  knowledge: 'player',
  scores: 'player',
  authors: 'player',
  laughs: 'player',
  serverStories: 'author',
  drafts: 'author',
} as const;

type PersonalTable = keyof typeof personalTables;
const tables = Object.keys(personalTables) as PersonalTable[];

export async function personalRows(db: Db, player: string): Promise<Record<string, unknown[]>> {
  const rows: Record<string, unknown[]> = {};
  for (const table of tables)
    rows[table] = await db.sql
      .selectFrom(table)
      .selectAll()
      .where(sql.ref(personalTables[table]), '=', player)
      .execute();
  return rows;
}

export async function removePersonalRows(tx: Tx, player: string, at: number): Promise<void> {
  await removeLaughs(tx, player);
  // A moderator's unsaved edit holds the author's whole story.
  const edited = tx.sql
    .selectFrom('serverStories')
    .select('id')
    .where('author', '=', player)
    .where(sql<boolean>`server = drafts.server`);
  await tx.sql.deleteFrom('drafts').where('replaces', 'in', edited).execute();
  for (const table of tables)
    await tx.sql.deleteFrom(table).where(sql.ref(personalTables[table]), '=', player).execute();
  await tx.sql.deleteFrom('outbox').where('destination', '=', `@${player}`).execute();
  if (!tx.postgres) await tx.sql.insertInto('erasures').values({ at }).execute();
}

/** Saved games, in one server or in all, that name the person. There are few, since finished ones are pruned daily. */
export function sessionsNaming(db: Db, player: string, server?: string): Promise<SessionRow[]> {
  const query = db.sql.selectFrom('sessions').selectAll().where('state', 'like', `%"${player}"%`).orderBy('id');
  return (server === undefined ? query : query.where('server', '=', server)).execute();
}

const storiesOf = (db: Db, player: string) => db.sql.selectFrom('authors').select('story').where('player', '=', player);

/** With `lock`, two erasures cannot each put the other's words back. */
export function storiesNaming(db: Db, player: string, { lock = false } = {}): Promise<HistoryRow[]> {
  return db.sql
    .selectFrom('history')
    .selectAll()
    .where('id', 'in', storiesOf(db, player))
    .orderBy('id')
    .$if(lock && db.postgres, (query) => query.forUpdate())
    .execute();
}

export async function rewriteStory(
  tx: Tx,
  id: string,
  values: Pick<HistoryRow, 'title' | 'source' | 'body'>,
): Promise<void> {
  await tx.sql.updateTable('history').set(values).where('id', '=', id).execute();
}

export async function unlabelPrompts(tx: Tx, session: string): Promise<void> {
  await tx.sql.updateTable('prompts').set({ label: 'Word', hint: '' }).where('session', '=', session).execute();
}

export function lettersNaming(tx: Tx, player: string): Promise<OutboxRow[]> {
  return tx.sql
    .selectFrom('outbox')
    .selectAll()
    .where((eb) => eb.or([eb('body', 'like', `%${player}%`), eb('session', 'in', storiesOf(tx, player))]))
    .$if(tx.postgres, (query) => query.forUpdate())
    .execute();
}

export async function rewriteLetter(tx: Tx, id: number, body: string): Promise<void> {
  await tx.sql.updateTable('outbox').set({ body }).where('id', '=', id).execute();
}

/** Rebuilds a SQLite file after an erasure, since moving rows between pages can leave copies in their unused space. */
export async function scrubFile(store: Store): Promise<void> {
  if (store.postgres || !(await store.sql.selectFrom('erasures').select('at').executeTakeFirst())) return;
  await sql`pragma temp_store = FILE`.execute(store.sql);
  await sql`vacuum`.execute(store.sql);
  await store.transact((tx) => tx.sql.deleteFrom('erasures').execute());
}
