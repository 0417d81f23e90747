import { sql } from 'kysely';
import type { ScoreRow } from '../schema.js';
import { type Db, fields, prepared } from '../store.js';

export const addResult = prepared((db, row: Omit<ScoreRow, 'played'>) =>
  db.sql
    .insertInto('scores')
    .values({ ...fields(row, 'server', 'game', 'player', 'name', 'won', 'points'), played: 1 })
    .onConflict((conflict) =>
      conflict.columns(['server', 'game', 'player']).doUpdateSet({
        name: row.name,
        played: sql`scores.played + 1`,
        won: sql`scores.won + excluded.won`,
        points: sql`scores.points + excluded.points`,
      }),
    ),
);

/** Past this place nobody is ranked, since finding a place means counting everyone ahead. */
export const LAST_PLACE = 1000;

/** A player's totals in each of `games` that they have played in a server. */
export function scoresOf(db: Db, server: string, player: string, games: string[]): Promise<ScoreRow[]> {
  return db.sql
    .selectFrom('scores')
    .selectAll()
    .where('server', '=', server)
    .where('game', 'in', games)
    .where('player', '=', player)
    .execute();
}

/** By points, then by wins. */
export function topScores(db: Db, server: string, game: string, most: number): Promise<ScoreRow[]> {
  return db.sql
    .selectFrom('scores')
    .selectAll()
    .where('server', '=', server)
    .where('game', '=', game)
    .orderBy('points', 'desc')
    .orderBy('won', 'desc')
    .orderBy('player', 'desc')
    .limit(most)
    .execute();
}

/** From 1, and shared by equal scores. `undefined` past `LAST_PLACE`. */
export async function placeOf(db: Db, { server, game, points, won }: ScoreRow): Promise<number | undefined> {
  const ahead = db.sql
    .selectFrom('scores')
    .select('points')
    .where('server', '=', server)
    .where('game', '=', game)
    .where(sql`(points, won)`, '>', sql`(${points}, ${won})`)
    .orderBy('points')
    .limit(LAST_PLACE);
  const { count } = await db.sql
    .selectFrom(ahead.as('ahead'))
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count < LAST_PLACE ? count + 1 : undefined;
}
