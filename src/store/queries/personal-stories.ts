import type { HistoryRow, ServerStoryRow } from '../schema.js';
import type { Db, Tx } from '../store.js';
import { removeLaughs } from './laughs.js';
import { markStoriesChanged } from './server-stories.js';

const AT_A_TIME = 25;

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

/** The ids of any `most` of the finished stories that name a person. */
export async function someStoriesNaming(db: Db, player: string, most: number): Promise<string[]> {
  const rows = await db.sql.selectFrom('authors').select('story').where('player', '=', player).limit(most).execute();
  return rows.map(({ story }) => story);
}

export async function removeCredits(tx: Tx, player: string, stories: string[]): Promise<void> {
  await tx.sql.deleteFrom('authors').where('player', '=', player).where('story', 'in', stories).execute();
}

/** Removes their drafts, a few of their laughs and a few of the stories that they wrote. Returns whether more may be left. */
export async function removeSomeStoryRows(tx: Tx, player: string): Promise<boolean> {
  await tx.sql.deleteFrom('drafts').where('author', '=', player).execute();
  const written = await tx.sql
    .selectFrom('serverStories')
    .select(['server', 'id'])
    .where('author', '=', player)
    .limit(AT_A_TIME)
    .execute();
  for (const server of new Set(written.map((row) => row.server))) {
    const ids = written.flatMap((row) => (row.server === server ? row.id : []));
    // A moderator's unsaved edit holds the author's whole story.
    await tx.sql.deleteFrom('drafts').where('server', '=', server).where('replaces', 'in', ids).execute();
    await tx.sql.deleteFrom('serverStories').where('server', '=', server).where('id', 'in', ids).execute();
    await markStoriesChanged(tx, server);
  }
  return (await removeLaughs(tx, player, AT_A_TIME)) + written.length > 0;
}
