import { rpsSolo } from '../../../src/games/rps/solo.js';
import { everyRules } from '../../rps/helpers.js';

export default {
  game: rpsSolo,
  options: everyRules.map((rules) => ({ rules })),
  disguised: (state) => (state.closes === null ? state : { ...state, sealed: (state.sealed + 1) % 3 }),
};
