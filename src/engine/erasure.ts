import type { Keepsake } from '../games/contract.js';
import { type Message, mapMessageSpans } from '../games/kit/message.js';
import type { PlayerId } from '../games/kit/player.js';
import { bold, ERASED, forgetInText, joined } from '../games/kit/text.js';
import { addBar } from '../store/queries/bars.js';
import { removeLetter } from '../store/queries/outbox.js';
import {
  lettersNaming,
  removePersonalRows,
  rewriteLetter,
  rewriteStory,
  sessionsNaming,
  storiesNaming,
  unlabelPrompts,
} from '../store/queries/personal.js';
import { lockSession } from '../store/queries/sessions.js';
import type { Tx } from '../store/store.js';
import { storyMessage } from './effects.js';
import { readKeepsake } from './kept.js';
import type { SavedLetter } from './letters.js';
import { playEvent, rewriteState } from './referee.js';
import { gameOf, stateOf } from './rules.js';
import type { World } from './world.js';

/** Removes a person's id, name and words from every server. What others wrote stays, and so do bars. */
export async function erase(world: World, tx: Tx, player: PlayerId): Promise<void> {
  // Leaving can finish a game, and so add to the history and the outbox: it comes first.
  for (const id of await takeOut(world, tx, player)) {
    const session = await lockSession(tx, id);
    if (!session) continue;
    const game = gameOf(world, session);
    const state = game.forget(stateOf(world, session), player);
    await rewriteState(world, tx, session, state);
    // A game whose very title was theirs asked its questions in their words.
    if (game.about(state).title === ERASED) await unlabelPrompts(tx, id);
  }
  const stories = new Map<string, Keepsake>();
  for (const row of await storiesNaming(tx, player, { lock: true })) {
    const keepsake = forgetInKeepsake(readKeepsake(row), player);
    stories.set(row.id, keepsake);
    await rewriteStory(tx, row.id, { title: keepsake.title, source: keepsake.source, body: JSON.stringify(keepsake) });
  }
  for (const row of await lettersNaming(tx, player)) {
    const letter = JSON.parse(row.body) as SavedLetter;
    const story = row.kind === 'story' && stories.get(row.session ?? '');
    const message = story ? { ...letter.message, ...storyMessage(story) } : forgetInMessage(letter.message, player);
    // A board is drawn again from the state, and what calls on the person has no reader left.
    if (row.kind === 'board' || message.pings?.includes(player)) await removeLetter(tx, row);
    else await rewriteLetter(tx, row.id, JSON.stringify({ ...letter, message }));
  }
  await removePersonalRows(tx, player, world.clock.now());
}

export async function bar(world: World, tx: Tx, server: string, player: PlayerId): Promise<void> {
  await addBar(tx, server, player);
  await takeOut(world, tx, player, server);
}

/** Takes a person out of running games, and returns the ids of all the saved games that name them. */
async function takeOut(world: World, tx: Tx, player: PlayerId, server?: string): Promise<string[]> {
  const ids = (await sessionsNaming(tx, player, server)).map(({ id }) => id);
  for (const id of ids) {
    const session = await lockSession(tx, id);
    if (session?.deadline) await playEvent(world, tx, session, { type: 'leave', player });
  }
  return ids;
}

function forgetInKeepsake(keepsake: Keepsake, player: PlayerId): Keepsake {
  const answers = keepsake.answers.map((answer) =>
    answer.by?.id === player ? { ...answer, text: ERASED, by: null } : answer,
  );
  const players = keepsake.players.filter(({ id }) => id !== player);
  if (keepsake.author !== player) return { ...keepsake, text: forgetInText(keepsake.text, player), answers, players };
  const words = answers.map(({ text, by }) => bold(by ? { words: text, by: by.id } : text));
  const unlabelled = answers.map((answer) => ({ ...answer, label: 'word' }));
  return { title: ERASED, source: '', text: joined(words, ' … '), answers: unlabelled, players, again: {} };
}

function forgetInMessage(message: Message, player: PlayerId): Message {
  return {
    ...mapMessageSpans(message, (span) => forgetInText(span, player)),
    controls: message.controls?.map((row) => row.filter((control) => !JSON.stringify(control).includes(player))),
    // Nothing marks whose words a file holds.
    files: undefined,
  };
}
