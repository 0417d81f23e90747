import { randomUUID } from 'node:crypto';
import type { Player, PlayerId } from '../games/kit/player.js';
import { mention, type Text } from '../games/kit/text.js';
import { insertLetter, type NewLetter } from '../store/queries/outbox.js';
import { routeTo } from '../store/queries/prompts.js';
import type { SessionRow } from '../store/schema.js';
import type { Tx } from '../store/store.js';
import type { Letter } from './courier.js';
import type { World } from './world.js';

export const toPlayer = (player: PlayerId): string => `@${player}`;
export const toChannel = (channel: string): string => `#${channel}`;

/** Short enough for Discord's 25 characters with the number of a part added. */
export const newNonce = (): string => randomUUID().replaceAll('-', '').slice(-20);

export type Envelope = Pick<NewLetter, 'destination'> &
  Partial<Pick<NewLetter, 'server' | 'session' | 'prompt' | 'kind'>>;

export interface SavedLetter extends Letter {
  /** Whom to mention in the channel instead, if this DM is refused. */
  player?: Player;
  /** Saves opening the DM channel of someone who has just written from it. */
  dmChannel?: string;
  /** Which version of the game a board shows. */
  version?: number;
}

/** Puts a letter in the outbox, to be sent once `tx` commits. */
export async function post(world: World, tx: Tx, envelope: Envelope, letter: SavedLetter): Promise<void> {
  await insertLetter(tx, {
    server: '',
    session: null,
    prompt: null,
    kind: 'notice',
    ...envelope,
    body: JSON.stringify(letter),
    nonce: newNonce(),
    queuedAt: world.clock.now(),
  });
  tx.whenVisible(() => world.signals.emit('queued'));
}

export function inChannelOf(session: SessionRow): Envelope {
  return { destination: toChannel(session.channel), server: session.server, session: session.id };
}

export function inDmsOf(player: PlayerId, session: SessionRow): Envelope {
  return { destination: toPlayer(player), server: session.server, session: session.id };
}

/** Replying to the board says which game is meant, and links back to it. */
export function underBoard(session: SessionRow, letter: Letter): Letter {
  return { ...letter, replyTo: session.boardMessage ?? undefined };
}

export function mentionInChannel(world: World, tx: Tx, session: SessionRow, player: Player, text: Text): Promise<void> {
  const message = { text: [mention(player), ' ', text], pings: [player.id] };
  return post(world, tx, inChannelOf(session), underBoard(session, { message }));
}

/** By DM, unless the player's DMs have proved closed in this game. */
export async function postNote(world: World, tx: Tx, session: SessionRow, player: Player, text: Text): Promise<void> {
  const [route] = await routeTo(tx, { session: session.id, player: player.id });
  if (route?.via === 'channel') return mentionInChannel(world, tx, session, player, text);
  return post(world, tx, inDmsOf(player.id, session), { message: { text }, player });
}
