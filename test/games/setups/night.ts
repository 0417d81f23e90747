import { night } from '../../../src/games/night/game.js';
import { shelfWith } from '../shelf.js';
import madlib from './madlib.js';

export default {
  game: night,
  options: [null, 'tales'].map((pack) => ({ rounds: 3, timer: 60_000, pack })),
  lookUp: shelfWith(1, 2, 2, 3, 3, 4),
  secrets: ({ stage }) => (stage.name === 'story' ? madlib.secrets(stage.madlib) : []),
};
