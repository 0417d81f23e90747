import { sql } from 'kysely';
import type { HistoryRow, ServerStoryRow } from '../schema.js';
import type { Db, Tx } from '../store.js';
import { removeLaughs } from './laughs.js';
import { markStoriesChanged } from './server-stories.js';

/** The ids of the finished stories that name a person, in order. */
export async function storiesNaming(db: Db, player: string): Promise<string[]> {
  const rows = await db.sql
    .selectFrom('authors')
    .select('story')
    .where('player', '=', player)
    .orderBy('story')
    .execute();
  return rows.map(({ story }) => story);
}

/** With `lock`, two erasures cannot each put the other's words back. */
export function readStories(db: Db, ids: string[], { lock = false } = {}): Promise<HistoryRow[]> {
  return db.sql
    .selectFrom('history')
    .selectAll()
    .where('id', 'in', ids)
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

export function storiesWrittenBy(db: Db, author: string): Promise<Pick<ServerStoryRow, 'server' | 'id'>[]> {
  return db.sql.selectFrom('serverStories').select(['server', 'id']).where('author', '=', author).execute();
}

export async function laughsAndDraftsOf(db: Db, player: string): Promise<Record<'laughs' | 'drafts', object[]>> {
  return {
    laughs: await db.sql.selectFrom('laughs').selectAll().where('player', '=', player).execute(),
    drafts: await db.sql.selectFrom('drafts').selectAll().where('author', '=', player).execute(),
  };
}

/** Their laughs, credits and drafts, and the stories that they wrote. */
export async function removeStoryRows(tx: Tx, player: string): Promise<void> {
  await removeLaughs(tx, player);
  await tx.sql.deleteFrom('authors').where('player', '=', player).execute();
  // A moderator's unsaved edit holds the author's whole story.
  const edited = tx.sql
    .selectFrom('serverStories')
    .select('id')
    .where('author', '=', player)
    .where(sql<boolean>`server = drafts.server`);
  await tx.sql.deleteFrom('drafts').where('replaces', 'in', edited).execute();
  await tx.sql.deleteFrom('drafts').where('author', '=', player).execute();
  const written = await tx.sql.deleteFrom('serverStories').where('author', '=', player).returning('server').execute();
  for (const server of new Set(written.map((row) => row.server))) await markStoriesChanged(tx, server);
}
