import { randomInt } from 'node:crypto';
import type { Suggestion } from '../../discord/responder.js';
import { refuse } from '../../games/contract.js';
import { SEEDS, seeded } from '../../games/kit/random.js';
import { madlib } from '../../games/madlib/game.js';
import { matching, named, nearest, surprise } from '../../games/madlib/shelf.js';
import { type Mode, modes } from '../../games/madlib/state.js';
import { latelyPlayed } from '../../store/queries/history.js';
import type { Call, Reply } from '../command.js';
import { houseRules } from '../house-rules.js';
import { type ShelfStory, shelfOf, suggestionFor, unknownStory } from './shelf.js';

export const SURPRISE = 'Surprise me';
const REMEMBERED = 40;
const USUAL_CROWD = 3;

export interface Wish {
  story: string;
  timer?: number;
  mode?: Mode;
  reveal?: boolean;
}

export async function startMadlib(call: Call, wish: Wish): Promise<Reply> {
  const shelf = await shelfOf(call);
  if (shelf.length === 0)
    return refuse('Every story pack is switched off here. Someone with Manage Server can change that in /settings.');
  const asked = wish.story.trim();
  const entry =
    named(shelf, asked) ?? (/^(surprise( me)?|random)$/i.test(asked) ? await surpriseFor(call, shelf) : undefined);
  const tale = await entry?.open();
  if (!tale) return unknownStory(shelf, asked);
  const rules = await houseRules(call.parlor.store, call.server);
  const { timer = rules.timer, mode = modes.find((name) => name === rules.mode) ?? 'turns', reveal = false } = wish;
  return call.start(madlib, { ...tale, polish: true, timer, mode, reveal });
}

/** The crowd is not known before the lobby fills, so it is taken to be the one that played here last. */
export async function surpriseFor(
  { parlor, channel }: Pick<Call, 'parlor' | 'channel'>,
  shelf: ShelfStory[],
): Promise<ShelfStory> {
  const lately = await latelyPlayed(parlor.store, channel, REMEMBERED);
  const sources = lately.map(({ source }) => source);
  return surprise(shelf, sources, lately[0]?.crowd || USUAL_CROWD, seeded(randomInt(SEEDS)));
}

export async function suggestStories(call: Call, typed: string): Promise<Suggestion[]> {
  const shelf = await shelfOf(call);
  const found = matching(shelf, typed);
  const stories = (found.length > 0 ? found : nearest(shelf, typed)).map(suggestionFor);
  // Enter picks the first suggestion, so it must not be the surprise once a story has been named.
  const first = { name: SURPRISE, value: SURPRISE };
  return SURPRISE.toLowerCase().startsWith(typed.trim().toLowerCase())
    ? [first, ...stories]
    : [...stories.slice(0, 24), first];
}
