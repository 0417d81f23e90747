import { night } from '../games/night/game.js';
import { ROUNDS } from '../games/night/state.js';
import { shelfOf } from '../stories/shelf.js';
import { MINUTE } from '../support/time.js';
import { command, option, subcommand } from './kit/index.js';
import { packNamed, packOption } from './madlib/shelf.js';
import { NO_STORIES } from './madlib/start.js';
import { timerOptionSaying } from './timer.js';

/** The server's usual timer may be set for slow games, and a night keeps everyone waiting for it in every round. */
const USUAL_TIMER = MINUTE;

export const nightCommand = command({
  name: 'night',
  description: 'An evening of Mad Libs, with votes and a champion',
  subcommands: {
    start: subcommand({
      description: 'Open the lobby of a game night',
      needs: night,
      options: {
        rounds: option.integer(`How many stories, from ${ROUNDS.least} to ${ROUNDS.most}. Otherwise ${ROUNDS.usual}`, {
          min: ROUNDS.least,
          max: ROUNDS.most,
        }),
        timer: timerOptionSaying('Seconds for each word, from 30 to 86400 (a day). Otherwise 60'),
        pack: packOption('Only stories from this pack'),
      },
      async run(call, { rounds = ROUNDS.usual, timer = USUAL_TIMER, pack: wanted }) {
        const shelf = await shelfOf(call);
        if (shelf.length === 0) return NO_STORIES;
        const pack = wanted === undefined ? null : packNamed(shelf, wanted);
        return typeof pack === 'string' || pack === null ? call.start(night, { rounds, timer, pack }) : pack;
      },
    }),
  },
});
