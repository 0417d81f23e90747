import type { PlayerId } from '../games/kit/player.js';
import { findDaily } from '../store/queries/dailies.js';
import { placeOf, scoresOf, topScores } from '../store/queries/scores.js';
import type { ScoreRow } from '../store/schema.js';
import { DEFAULT_ZONE, type Period, periodsAt, startOfDay } from '../support/calendar.js';
import type { InServer } from './parlor.js';

/** A player's totals in one game. Equal scores share a place, and one too far down has none. */
export type Standing = ScoreRow & { place: number | undefined };

export type CurrentPeriod = Period & { zone: string; endsAt: number };

/** This week or this month, in the time zone of the server's daily story. */
export async function currentPeriod({ parlor, server }: InServer, kind: Period['kind']): Promise<CurrentPeriod> {
  const zone = (await findDaily(parlor.store, server))?.zone ?? DEFAULT_ZONE;
  const period = periodsAt(parlor.engine.services.clock.now(), zone)[kind];
  return { ...period, zone, endsAt: startOfDay(period.until, zone) };
}

/** Of all time, unless `during` is given. */
export async function leaders(
  { parlor, server }: InServer,
  game: string,
  most: number,
  during?: Period,
): Promise<Standing[]> {
  const top = await topScores(parlor.store, server, game, most, during);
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
  during?: Period,
): Promise<Standing[]> {
  const scores = await scoresOf(parlor.store, server, player, games, during);
  return Promise.all(scores.map(async (score) => ({ ...score, place: await placeOf(parlor.store, score, during) })));
}
