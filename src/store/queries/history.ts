import { sql } from 'kysely';
import type { HistoryRow, Schema } from '../schema.js';
import { type Db, fields, prepared, type Tx } from '../store.js';

export const insertStory = prepared((db, row: Omit<HistoryRow, 'messages' | 'laughs'>) =>
  db.sql.insertInto('history').values({
    ...fields(row, 'id', 'server', 'channel', 'game', 'source', 'title', 'body', 'toldAt'),
    messages: '',
    laughs: 0,
  }),
);

export const insertAuthor = prepared((db, row: Schema['authors']) =>
  db.sql.insertInto('authors').values(fields(row, 'story', 'player')),
);

export const markStoryPosted = prepared((db, { id, messages }: Pick<HistoryRow, 'id' | 'messages'>) =>
  db.sql.updateTable('history').set({ messages }).where('id', '=', id).returning(['game', 'laughs']),
);

export function findStory(db: Db, server: string, id: string): Promise<HistoryRow | undefined> {
  return db.sql.selectFrom('history').selectAll().where('id', '=', id).where('server', '=', server).executeTakeFirst();
}

export function removeStory(tx: Tx, server: string, id: string): Promise<HistoryRow | undefined> {
  return tx.sql
    .deleteFrom('history')
    .where('id', '=', id)
    .where('server', '=', server)
    .returningAll()
    .executeTakeFirst();
}

/** The stories that a channel played last, newest first, and how many people played each. */
export function latelyPlayed(
  db: Db,
  channel: string,
  most: number,
): Promise<{ source: string; crowd: number | null }[]> {
  return db.sql
    .selectFrom('history')
    .select(({ selectFrom, fn }) => [
      'source',
      selectFrom('authors').select(fn.countAll<number>().as('count')).whereRef('story', '=', 'history.id').as('crowd'),
    ])
    .where('channel', '=', channel)
    .where('source', '<>', '')
    .orderBy('toldAt', 'desc')
    .limit(most)
    .execute();
}

/** What each list is sorted by, greatest first. */
const ORDERS = { history: ['toldAt', 'id'], best: ['laughs', 'toldAt', 'id'] } as const;
export type StoryList = keyof typeof ORDERS;

/** A place in a list. Unlike an offset, it costs nothing to reach, and new stories do not move it. */
export interface Bookmark extends Pick<HistoryRow, 'laughs' | 'toldAt' | 'id'> {
  side: 'before' | 'after';
}

export type HistoryScope = { server: string } | { channels: string[] };

/** A query for each part of a scope. One over several channels would have to sort them all, where these each seek. */
function partsOf(db: Db, scope: HistoryScope) {
  const history = db.sql.selectFrom('history');
  return 'server' in scope
    ? [history.where('server', '=', scope.server)]
    : scope.channels.map((channel) => history.where('channel', '=', channel));
}

/** Up to `most` stories in the list's order: its first, or those nearest to one side of a bookmark. */
export async function storiesIn(
  db: Db,
  scope: HistoryScope,
  list: StoryList,
  most: number,
  bookmark?: Bookmark,
): Promise<HistoryRow[]> {
  const columns = ORDERS[list];
  const backwards = bookmark?.side === 'before';
  const found: HistoryRow[] = [];
  for (const part of partsOf(db, scope)) {
    let query = part.selectAll().limit(most);
    for (const column of columns) query = query.orderBy(column, backwards ? 'asc' : 'desc');
    if (bookmark) {
      const key = sql.join(columns.map((column) => sql.ref(column)));
      const mark = sql.join(columns.map((column) => bookmark[column]));
      query = query.where(sql`(${key})`, backwards ? '>' : '<', sql`(${mark})`);
    }
    found.push(...(await query.execute()));
  }
  // Those with no laughs come last, so dropping them here leaves the query one bound to seek by.
  const rows = found.filter(({ laughs }) => list !== 'best' || laughs > 0);
  rows.sort((a, b) => {
    const column = columns.find((name) => a[name] !== b[name]) ?? 'id';
    return a[column] > b[column] ? -1 : 1;
  });
  return backwards ? rows.slice(-most) : rows.slice(0, most);
}

/** Up to 500 from each part of the scope, newest first. */
export async function lastTold(db: Db, scope: HistoryScope): Promise<Pick<HistoryRow, 'id' | 'title' | 'toldAt'>[]> {
  const parts = partsOf(db, scope).map((part) =>
    part.select(['id', 'title', 'toldAt']).orderBy('toldAt', 'desc').limit(500).execute(),
  );
  return (await Promise.all(parts)).flat().sort((a, b) => b.toldAt - a.toldAt);
}
