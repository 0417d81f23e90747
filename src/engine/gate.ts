import { type Game, type GameEvent, type Refusal, refuse } from '../games/contract.js';
import { checkWords } from '../games/kit/answer.js';
import { bold, listed, shortened } from '../games/kit/text.js';
import { isBarred } from '../store/queries/bars.js';
import { countRunning } from '../store/queries/sessions.js';
import type { SessionRow } from '../store/schema.js';
import { type Db, lock, type Tx } from '../store/store.js';
import { limits } from '../support/limits.js';
import { houseRules } from './house-rules.js';
import { unwelcomeWord } from './input/word-filter/filter.js';

export type Place = Pick<SessionRow, 'server' | 'serverName' | 'channel'>;

/** Someone who wants to play something, somewhere. */
export interface Visit {
  place: Place;
  /** The channel that a thread is in. */
  parent?: string;
  player: string;
}

export const BARRED = refuse('A moderator has barred you from Parlor in this server.');

/** Whether the server lets this person play here. */
export async function admitVisit(
  db: Db,
  { place: { server, channel }, parent, player }: Visit,
): Promise<Refusal | undefined> {
  if (await isBarred(db, server, player)) return BARRED;
  const { channels } = await houseRules(db, server);
  if (channels.length === 0 || channels.includes(channel) || channels.includes(parent ?? channel)) return undefined;
  return refuse([
    'In this server, games are played in ',
    listed(
      channels.map((id) => ({ channel: id })),
      'or',
    ),
    '.',
  ]);
}

export async function switchedOff(db: Db, game: Game, server: string): Promise<Refusal | undefined> {
  const { gamesOff } = await houseRules(db, server);
  return gamesOff.includes(game.name) ? refuse([bold(game.title), ' is switched off in this server.']) : undefined;
}

/** Whether the game is switched on, and there is room for another. */
export async function admitGame(tx: Tx, game: Game, { server, channel }: Place): Promise<Refusal | undefined> {
  const off = await switchedOff(tx, game, server);
  if (off) return off;
  await lock(tx, `games ${server}`);
  const running = await countRunning(tx, { server });
  if ((running.find((row) => row.channel === channel)?.games ?? 0) >= limits.gamesInChannel) {
    return refuse(
      `This channel already has ${limits.gamesInChannel} games going, which is the limit. Finish one, or use another channel.`,
    );
  }
  if (running.reduce((sum, { games }) => sum + games, 0) >= limits.gamesInServer) {
    return refuse(
      `This server already has ${limits.gamesInServer} games going, which is the limit. Try again when one has finished.`,
    );
  }
  return undefined;
}

/** Every event passes through here on its way to a game, so no game can skip the word filter or a bar. */
export async function admitEvent(db: Db, server: string, given: GameEvent): Promise<GameEvent | Refusal> {
  // Barring someone takes them out of their games, so whoever still has a prompt is not barred.
  const fromAnyone = (given.type === 'choice' || given.type === 'words') && given.prompt === undefined;
  if (fromAnyone && (await isBarred(db, server, given.player.id))) return BARRED;
  const event = checkWords(given);
  return ('words' in event && (await screen(db, server, event.words))) || event;
}

/** The server's word filter. */
export async function screen(db: Db, server: string, texts: readonly string[]): Promise<Refusal | undefined> {
  if (texts.length === 0) return undefined;
  const rules = await houseRules(db, server);
  for (const text of texts) {
    const word = unwelcomeWord(text, rules);
    if (word !== undefined)
      return refuse(
        `This server’s word filter does not allow “${shortened(word.trim(), 40)}”. Try again with another word.`,
      );
  }
  return undefined;
}
