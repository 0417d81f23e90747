import { rpsDuel } from '../../../src/games/rps/duel.js';
import { everyTerms, withOtherPicks } from '../../rps/helpers.js';
import { people } from '../people.js';

export default {
  game: rpsDuel,
  options: everyTerms.flatMap((terms) => [{ terms }, { terms, opponent: people[1] }]),
  disguised: withOtherPicks,
};
