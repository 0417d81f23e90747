import { bold } from '../games/kit/text.js';
import { markDrawn } from '../store/queries/boards.js';
import { markStoryPosted, removeStory } from '../store/queries/history.js';
import { type ClaimedLetter, removeLetter, saveDmChannel } from '../store/queries/outbox.js';
import { markPromptSent, movePromptToChannel, playersAskedByDm } from '../store/queries/prompts.js';
import { giveBackToSession, lockSession } from '../store/queries/sessions.js';
import type { SessionRow } from '../store/schema.js';
import type { Tx } from '../store/store.js';
import { SECOND } from '../support/time.js';
import type { Failure, Sent } from './courier.js';
import { inChannelOf, inDmsOf, mentionInChannel, post, type SavedLetter } from './letters.js';
import { askInChannel, tidyPrompt } from './prompts.js';
import { playEvent, stopGame } from './referee.js';
import { aboutOf } from './rules.js';
import type { World } from './world.js';

/** A prompt that took longer than this to send does not eat into its player's time. */
const SLOW = 5 * SECOND;

const EXCUSES: Partial<Record<Failure, string>> = {
  blocked: 'the server’s AutoMod blocked one of its messages',
  malformed: 'Discord refused one of its messages',
};

export async function recordSent(
  world: World,
  tx: Tx,
  row: ClaimedLetter,
  letter: SavedLetter,
  sent: Sent,
): Promise<void> {
  if ((await removeLetter(tx, row)).length === 0) return;
  const { session, kind } = row;
  const now = world.clock.now();
  const message = sent.messages.at(-1) ?? null;
  if (letter.player && row.dmChannel !== sent.channel)
    await saveDmChannel(tx, { player: letter.player.id, channel: sent.channel });
  if (session === null) return;
  if (kind === 'story') await markStoryPosted(tx, { id: session, messages: sent.messages.join(' ') });
  if (kind === 'board') {
    const stale = await markDrawn(tx, { id: session, version: letter.version ?? 0, boardMessage: message, now });
    if (stale) tx.afterCommit(() => world.signals.emit('changed', session));
  }
  if (row.prompt !== null) {
    if (now - row.queuedAt > SLOW) await giveBackToSession(tx, session, row.queuedAt, now);
    const [prompt] = await markPromptSent(tx, { session, id: row.prompt, channel: sent.channel, message });
    if (prompt?.closed) tidyPrompt(world, tx, prompt);
  }
}

/** Gives up on a letter, and makes sure that its game does not wait for it. */
export async function recordFailure(
  world: World,
  tx: Tx,
  row: ClaimedLetter,
  letter: SavedLetter,
  failure: Failure,
): Promise<void> {
  const session = row.session === null ? undefined : await lockSession(tx, row.session);
  if ((await removeLetter(tx, row)).length === 0 || !session) return;
  if (row.destination.startsWith('@')) await dmFailed(world, tx, session, row, letter, failure);
  else await postFailed(world, tx, session, row, failure);
}

async function dmFailed(
  world: World,
  tx: Tx,
  session: SessionRow,
  row: ClaimedLetter,
  { player, message }: SavedLetter,
  failure: Failure,
): Promise<void> {
  if (!player) return;
  if (failure === 'no-such-player') await playEvent(world, tx, session, { type: 'leave', player: player.id });
  if (row.prompt === null) return mentionInChannel(world, tx, session, player, message.text ?? '');
  const prompt = await movePromptToChannel(tx, { session: session.id, id: row.prompt });
  if (prompt?.closed === null) await askInChannel(world, tx, session, prompt.id, player, message);
}

async function postFailed(
  world: World,
  tx: Tx,
  session: SessionRow,
  row: ClaimedLetter,
  failure: Failure,
): Promise<void> {
  if (row.kind === 'story' && failure === 'blocked') {
    await removeStory(tx, session.server, session.id);
    const text = 'This server’s AutoMod blocked the finished story, so I cannot post it. Try again with other words.';
    return post(world, tx, inChannelOf(session), { message: { text } });
  }
  // A game can do without a notice, but not without its channel, its board or a prompt.
  if (row.kind === 'notice' && failure !== 'no-channel') return;
  if (row.kind === 'board') await markDrawn(tx, { id: session.id, version: session.version, now: world.clock.now() });
  if (session.deadline === null && row.kind !== 'story') return;
  await abandon(world, tx, session, failure);
}

/** Ends a game whose channel is lost, and tells the players who have had DMs about it. */
export async function abandon(world: World, tx: Tx, session: SessionRow, failure: Failure): Promise<void> {
  const because = EXCUSES[failure] ?? 'I can no longer post in its channel';
  const { title, players } = aboutOf(world, session);
  await stopGame(world, tx, session, `This game has ended, because ${because}.`);
  const asked = await playersAskedByDm(tx, session.id);
  const text = [bold(title), ` in ${session.serverName} has ended, because ${because}.`];
  for (const player of asked.filter((id) => players.includes(id)))
    await post(world, tx, inDmsOf(player, session), { message: { text } });
}
