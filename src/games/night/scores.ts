import type { Player } from '../kit/player.js';
import { pointsFrom } from '../party/ballot.js';
import { playersIn } from '../party/party.js';
import { type Score, type Standing, standingsOf } from '../party/points.js';
import type { Night } from './state.js';

/** Rounds count from 1. */
export const countsDouble = ({ rounds }: Night, round: number): boolean => round === rounds;

export function scoresIn(state: Night, round: number): Score[] {
  return pointsFrom(state.results[round - 1] ?? [], countsDouble(state, round) ? 2 : 1);
}

/** Those who have given a word, and those who are waiting to. */
export function everyoneAt({ writers, party }: Night): Player[] {
  return [...writers, ...playersIn(party).filter(({ id }) => !writers.some((writer) => writer.id === id))];
}

export function standingsAfter(state: Night, round: number, players = everyoneAt(state)): Standing[] {
  return standingsOf(
    players,
    state.results.slice(0, round).flatMap((_, index) => scoresIn(state, index + 1)),
  );
}

export const placeIn = (standings: Standing[], { id }: Player): number =>
  standings.find(({ player }) => player.id === id)?.place ?? standings.length;
