import type { Note } from '../contract.js';
import type { PlayerId } from '../kit/player.js';
import { hostOf, type Party, seatOf, withHappenings, withoutPlayer } from './party.js';

const NEW_HOST = {
  lobby: '👑 The host has left, so you are the host now. Press Start when everyone has joined.',
  later: '👑 The host has gone, so you are the host now. You can use /game skip and /game stop.',
};

/** Takes a player out, says so on the board, and tells whoever that makes the host. */
export function departure(
  party: Party,
  player: PlayerId,
  what: 'left' | 'dropped',
  now: number,
): { party: Party; notes: Note[] } {
  const who = seatOf(party, player)?.player;
  if (!who) return { party, notes: [] };
  const rest = withHappenings(withoutPlayer(party, player), now, { what, who });
  const heir = hostOf(party) === who ? hostOf(rest) : undefined;
  if (!heir) return { party: rest, notes: [] };
  const text = NEW_HOST[party.phase === 'lobby' ? 'lobby' : 'later'];
  return { party: withHappenings(rest, now, { what: 'host', who: heir }), notes: [{ player: heir, text }] };
}
