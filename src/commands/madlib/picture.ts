import type { Message } from '../../games/kit/message.js';
import type { FinishedStory } from '../../games/madlib/finished-story.js';
import { readFinishedStory } from '../../stories/finished-story.js';
import type { PastStory } from '../../stories/history.js';
import { altText } from '../../stories/picture/alt.js';
import type drawCard from '../../workers/card.js';
import { offThread } from '../../workers/pool.js';
import type { Call, Reply } from '../kit/index.js';

/** Private, so that a channel is not flooded with copies that moderation could not take back. */
export function picture(_: Call, row: PastStory): Reply {
  return { shown: 'private', later: async () => ({ whisper: await pictureMessage(readFinishedStory(row)) }) };
}

export async function pictureMessage(story: FinishedStory): Promise<Message> {
  const content = await offThread<typeof drawCard>('card', story);
  const files = [{ name: story.night ? 'parlor-game-night.png' : 'parlor-story.png', content, alt: altText(story) }];
  return { text: 'Here is your picture. Save it, or copy it into any chat.', files };
}
