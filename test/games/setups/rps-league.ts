import { rpsLeague } from '../../../src/games/rps/league/game.js';
import { everyTerms, withOtherPicks } from '../../rps/helpers.js';

export default { game: rpsLeague, options: everyTerms.map((terms) => ({ terms })), disguised: withOtherPicks };
