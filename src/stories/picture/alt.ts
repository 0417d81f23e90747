import { counted, listed, plain, shortened } from '../../games/kit/text.js';
import type { FinishedStory } from '../../games/madlib/finished-story.js';

/** The most that Discord takes. */
const LONGEST = 1024;
const MOST_NAMED = 5;

/** What the card shows, for someone who cannot see it: as much of the story as fits. */
export function altText({ title, text, players }: FinishedStory): string {
  const names = players.map(({ name }) => name);
  const who = names.length > MOST_NAMED ? counted(names.length, 'player') : plain(listed(names));
  const opening = `A story card, “${shortened(title, 100)}”${who && `, played by ${who}`}, with the answers highlighted.`;
  return shortened(`${opening} ${plain(text).replace(/\s+/g, ' ').trim()}`, LONGEST);
}
