import { refuse } from '../games/contract.js';
import { bold, code, counted, joined, lines, paragraphs, type Text } from '../games/kit/text.js';
import { games } from '../games/list.js';
import { placeOf, scoresOf } from '../store/queries/scores.js';
import type { ScoreRow } from '../store/schema.js';
import type { Db } from '../store/store.js';
import { type Command, slash } from './command.js';
import { badge, totals } from './standing.js';

export const stats: Command = {
  name: 'stats',
  definition: slash('stats', 'See your games, wins and points in this server').addUserOption((player) =>
    player.setName('player').setDescription('Someone else’s'),
  ),

  async run(options, { parlor: { store }, server, player: caller }) {
    const asked = options.user('player');
    if (asked?.bot) return refuse('Bots keep no scores. Pick a person.');
    const player = asked ?? caller;
    const names = games.map(({ name }) => name);
    const scores = await scoresOf(store, server, player.id, names);
    if (scores.length === 0) {
      const who = player.id === caller.id ? 'You have' : [bold(player.name), ' has'];
      return refuse([who, ' not finished a game in this server yet. Try ', code('/madlib start zoo'), '.']);
    }
    const mostPlayed = scores.toSorted((a, b) => b.played - a.played || a.game.localeCompare(b.game));
    const played = scores.reduce((sum, score) => sum + score.played, 0);
    return {
      say: {
        title: `Stats for ${player.name}`,
        text: paragraphs(...(await Promise.all(mostPlayed.map((score) => standing(store, score))))),
        footer: `${counted(played, 'game')} in this server`,
      },
    };
  },
};

async function standing(db: Db, score: ScoreRow): Promise<Text> {
  const title = games.find(({ name }) => name === score.game)?.title ?? score.game;
  const place = await placeOf(db, score);
  return lines(joined([bold(title), place !== undefined && badge(place)], ' · '), totals(score));
}
