import { twenty } from '../../../src/games/twenty/game.js';

export default {
  game: twenty,
  options: [true, false].map((keepTrying) => ({ keepTrying, articles: keepTrying })),
  secretless: 'the animal is only ever in the player’s head',
  words: (signed, random) => random.pick([signed, signed, 'yes', 'no', 'tiger']),
};
