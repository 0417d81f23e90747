import { z } from 'zod';
import { refuse } from '../../games/contract.js';
import { bold, code, shortened } from '../../games/kit/text.js';
import { modes } from '../../games/madlib/state.js';
import { readFinishedStory } from '../../stories/finished-story.js';
import type { PastStory } from '../../stories/history.js';
import { shelfOf } from '../../stories/shelf.js';
import type { Call, Reply } from '../kit/index.js';
import { SURPRISE, startMadlib } from './start.js';

const wishSchema = z
  .object({ story: z.string(), timer: z.number(), mode: z.enum(modes), reveal: z.boolean() })
  .partial();

/** The same story, played the same way. One that names no story to repeat gets a surprise. */
export async function playAgain(call: Call, row: PastStory): Promise<Reply> {
  const { title, again } = readFinishedStory(row);
  const { story, ...way } = wishSchema.parse(again);
  if (story !== undefined && !(await shelfOf(call)).some(({ id }) => id === story)) {
    return refuse([
      bold(shortened(title, 100)),
      ' can no longer be played here: it was removed, or its pack was switched off. Pick another from ',
      code('/madlib list'),
      ', or try ',
      code(`/madlib start ${SURPRISE}`),
      '.',
    ]);
  }
  return startMadlib(call, { story: story ?? SURPRISE, ...way });
}
