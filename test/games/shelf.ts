import { shelfSource } from '../../src/games/madlib/sources.js';
import { readStories } from '../../src/games/madlib/story/read.js';

/** A `lookUp` over stories that have these numbers of blanks. */
export function shelfWith(...sizes) {
  const stories = sizes.map((size, index) => {
    const text = Array.from({ length: size }, (_, blank) => `Part ${blank} has the {noun}.`).join(' ');
    const [story] = readStories(text, { name: `Tale ${index}` }).stories;
    return { id: `tale-${index}`, pack: 'tales', story };
  });
  return (source, key) => {
    if (source === shelfSource) return { stories, lately: [] };
    const story = stories.find(({ id }) => id === key)?.story;
    return story && { source: key, story };
  };
}
