// Joining a game, and keeping one moving as its host.
import type { Message } from '../../discord/state/model.js';
import { type Guest, type Habit, pressing, type Seconds, shown } from './move.js';

const ARRIVING: Seconds = [0.5, 3];
/** Counted from the last arrival, so that the person at the page can join too. */
const LAST_CALL: Seconds = [12, 15];
const READING_ALOUD: Seconds = [7, 10];
const READING_SCORES: Seconds = [20, 25];

const HOST = /(\w+) (?:\(host\)|is the host now|presses Next round)/;

const playersOn = ({ embeds }: Message): string =>
  embeds.flatMap(({ fields }) => fields ?? []).find(({ name }) => name.startsWith('Players'))?.value ?? '';

/** A reveal does not say whose it is, so they remember the boards before it. */
export function noteHost(board: Message, { hosts }: Guest): void {
  const name = HOST.exec(shown(board))?.[1];
  if (name) hosts.set(board.channel, name);
}

export const join: Habit = (board, guest) => {
  const { person } = guest;
  const move = pressing(board, guest, 'Join', ARRIVING);
  if (!move) return undefined;
  const players = playersOn(board);
  const isIn = players ? players.split(/\W+/).includes(person.name) : board.interaction?.person === person;
  // A later board of the same game may not list its players.
  return isIn ? { ...move, wait: [0, 0], make: () => undefined } : move;
};

export const host: Habit = (board, guest) => {
  if ((guest.hosts.get(board.channel) ?? board.interaction?.person.name) !== guest.person.name) return undefined;
  if (board.labels.includes('Show it all')) return pressing(board, guest, 'Next', READING_ALOUD);
  const players = playersOn(board);
  const start = players && !/It takes \d+ players/.test(board.text) && pressing(board, guest, 'Start', LAST_CALL);
  return start ? { ...start, key: `${start.key} ${players}` } : pressing(board, guest, 'Next round', READING_SCORES);
};
