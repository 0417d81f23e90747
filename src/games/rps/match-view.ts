import { duration } from '../../support/time.js';
import type { Player } from '../kit/player.js';
import { bold, ERASED, listed, playerName, type Text } from '../kit/text.js';
import { type Match, type Side, type Terms, winnerOf } from './match.js';
import { shown } from './rules.js';

/** By seat. Someone who has been forgotten leaves a null. */
export type Seated = readonly (Player | null)[];

export function nameAt(players: Seated, seat: number): Text {
  const player = players[seat];
  return player ? playerName(player) : ERASED;
}

export function termsLine({ bestOf, timer }: Terms): Text {
  return [bold(bestOf === 1 ? 'First win takes it' : `Best of ${bestOf}`), ` · ${duration(timer)} a throw`];
}

export function scoreLine({ sides: [one, other] }: Match, players: Seated): Text {
  return [nameAt(players, one.seat), ' ', bold(`${one.wins}–${other.wins}`), ' ', nameAt(players, other.seat)];
}

/** In the order of the score line. */
export function lastPicks({ sides: [one, other] }: Match, { rules }: Terms): string | undefined {
  if (one.showed === null || other.showed === null) return undefined;
  return `${shown(rules, one.showed)} against ${shown(rules, other.showed)}`;
}

/** Who it is waiting for, or how it ended. */
export function statusLine(match: Match, players: Seated): Text {
  const names = (sides: Side[]): Text => listed(sides.map(({ seat }) => nameAt(players, seat)));
  if (match.closes !== null) {
    const waiting = match.sides.filter(({ pick }) => pick === null);
    return ['Waiting for ', names(waiting), '. Time is up ', { time: match.closes }, '.'];
  }
  const winner = winnerOf(match);
  if (!winner) return 'Both forfeit, so nobody wins.';
  return [names([winner]), match.sides.some(({ forfeited }) => forfeited) ? ' wins by forfeit.' : ' wins!'];
}
