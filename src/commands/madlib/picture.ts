import { altText } from '../../stories/picture/alt.js';
import { refuse } from '../../games/contract.js';
import type { PlayerId } from '../../games/kit/player.js';
import type { FinishedStory } from '../../games/madlib/finished-story.js';
import type { HistoryRow } from '../../store/schema.js';
import { readFinishedStory } from '../../stories/history.js';
import type drawCard from '../../workers/card.js';
import { offThread } from '../../workers/pool.js';
import type { Call, Reply } from '../command.js';

/** One picture at a time each, so that nobody can fill the queue that every server shares. */
const waiting = new Set<PlayerId>();

/** Private, so that a channel is not flooded with copies that moderation could not take back. */
export function picture({ player }: Call, row: HistoryRow): Reply {
  return { shown: 'private', later: () => draw(player.id, readFinishedStory(row)) };
}

async function draw(player: PlayerId, story: FinishedStory): Promise<Reply> {
  if (waiting.has(player)) return refuse('I am still drawing your last picture. It will be here in a moment.');
  waiting.add(player);
  const content = await offThread<typeof drawCard>('card', story).finally(() => waiting.delete(player));
  const files = [{ name: 'parlor-story.png', content, alt: altText(story) }];
  return { whisper: { text: 'Here is your picture. Save it, or copy it into any chat.', files } };
}
