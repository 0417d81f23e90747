import type { Message } from '../../games/kit/message.js';
import type { Story } from '../../games/madlib/story/model.js';
import { toHouseFormat } from '../../games/madlib/story/write.js';
import { limits } from '../../support/limits.js';

/** A story as it is written. Samples, names and changes can make that far longer than the story, and then it is a file. */
export function sourceOf(id: string, story: Story): Pick<Message, 'text' | 'files'> {
  const text = toHouseFormat(story);
  return text.length <= limits.storyLength
    ? { text }
    : {
        text: 'This story is too long to show here, so it is attached.',
        files: [{ name: `${id}.txt`, content: text }],
      };
}
