import { madlib } from '../../../src/games/madlib/game.js';
import { modes } from '../../../src/games/madlib/state.js';
import { readStories } from '../../../src/games/madlib/story/read.js';
import { shelfWith } from '../shelf.js';

const text =
  'A/an {adjective} {animal #pet} sat down.\n\nThe {#pet|upper} ate {food}, then {verb (past tense)} to {place}.';
const [story] = readStories(text, { name: 'Lunch' }).stories;

export default {
  game: madlib,
  options: modes.flatMap((mode) =>
    [false, true].map((reveal) => ({ source: 'lunch', story, polish: true, timer: 60_000, mode, reveal })),
  ),
  lookUp: shelfWith(2, 3),
  secrets: ({ stage, party }) =>
    stage.name === 'party' ? party.answers.filter(({ prompt }) => prompt !== null).map(({ text }) => text) : [],
};
