import { z } from 'zod';
import { defineSettings } from '../../engine/index.js';
import { readSettings } from '../../features/settings.js';
import { refuse } from '../../games/contract.js';
import { madlib } from '../../games/madlib/game.js';
import { matching, named, nearest } from '../../games/madlib/shelf.js';
import { type Mode, modes } from '../../games/madlib/state.js';
import { shelfOf, surpriseFor } from '../../stories/shelf.js';
import { type Call, option, type Reply, required, type Suggestion, subcommand } from '../kit/index.js';
import { timerFor, timerOption } from '../timer.js';
import { suggestionFor, unknownStory } from './shelf.js';

export const SURPRISE = 'Surprise me';

export const modeSettings = defineSettings(z.object({ mode: z.enum(modes).default('turns') }));

export const start = subcommand({
  description: 'Open a lobby for a story',
  needs: madlib,
  options: {
    story: required(option.text('Which story', { maxLength: 100, suggest: suggestStories })),
    timer: timerOption,
    mode: option.choice('Take turns, all write at once (blitz), or compete for votes (battle)', modes),
    reveal: option.boolean('Tell the story a paragraph at a time, for reading aloud'),
  },
  run: startMadlib,
});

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
  const { mode = (await readSettings(call, modeSettings)).mode, reveal = false } = wish;
  return call.start(madlib, { ...tale, polish: true, timer: await timerFor(call, wish.timer), mode, reveal });
}

async function suggestStories(call: Call, typed: string): Promise<Suggestion[]> {
  const shelf = await shelfOf(call);
  const found = matching(shelf, typed);
  const stories = (found.length > 0 ? found : nearest(shelf, typed)).map(suggestionFor);
  // Enter picks the first suggestion, so it must not be the surprise once a story has been named.
  const first = { name: SURPRISE, value: SURPRISE };
  return SURPRISE.toLowerCase().startsWith(typed.trim().toLowerCase())
    ? [first, ...stories]
    : [...stories.slice(0, 24), first];
}
