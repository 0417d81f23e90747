import type { PlayerId } from '../games/kit/player.js';
import { placeOf, scoresOf, topScores } from '../store/queries/scores.js';
import type { ScoreRow } from '../store/schema.js';
import type { InServer } from './parlor.js';

/** A player's totals in one game. Equal scores share a place, and one too far down has none. */
export type Standing = ScoreRow & { place: number | undefined };

export async function leaders({ parlor, server }: InServer, game: string, most: number): Promise<Standing[]> {
  const top = await topScores(parlor.store, server, game, most);
  return top.map((score) => ({
    ...score,
    place: top.findIndex(({ points, won }) => points === score.points && won === score.won) + 1,
  }));
}

/** In each of `games` that they have played. */
export async function standingsOf(
  { parlor, server }: InServer,
  player: PlayerId,
  games: string[],
): Promise<Standing[]> {
  const scores = await scoresOf(parlor.store, server, player, games);
  return Promise.all(scores.map(async (score) => ({ ...score, place: await placeOf(parlor.store, score) })));
}
