import { type Game, refuse } from '../games/contract.js';
import { bold, code, joined, lines, paragraphs, type Text } from '../games/kit/text.js';
import { games } from '../games/list.js';
import { placeOf, scoresOf, topScores } from '../store/queries/scores.js';
import type { ScoreRow } from '../store/schema.js';
import { type Call, type Command, type Reply, slash } from './command.js';
import { badge, totals } from './standing.js';

const TOP = 10;
const PODIUM = 3;

export const leaderboard: Command = {
  name: 'leaderboard',
  definition: slash('leaderboard', 'See who leads in this server').addStringOption((game) =>
    game
      .setName('game')
      .setDescription('The top ten of one game')
      .addChoices(games.map(({ name, title }) => ({ name: title, value: name }))),
  ),

  run(options, call) {
    const game = games.find(({ name }) => name === options.string('game'));
    return game ? topTen(call, game) : podiums(call);
  },
};

/** Each game counts points in its own way, so they are never added together. */
async function podiums({ parlor, server }: Call): Promise<Reply> {
  const tops = await Promise.all(
    games.map(async ({ name, title }) => ({ title, top: await topScores(parlor.store, server, name, TOP) })),
  );
  const played = tops.filter(({ top }) => top.length > 0);
  if (played.length === 0)
    return refuse(['Nobody has finished a game in this server yet. Try ', code('/madlib start zoo'), '.']);
  const each = Math.max(PODIUM, Math.floor(TOP / played.length));
  return {
    say: {
      title: 'Leaderboard',
      text: paragraphs(...played.map(({ title, top }) => lines({ heading: title }, ranked(top.slice(0, each))))),
      footer: 'Name a game to see its top ten, and your own place',
    },
  };
}

async function topTen({ parlor: { store }, server, player }: Call, { name, title }: Game): Promise<Reply> {
  const top = await topScores(store, server, name, TOP);
  if (top.length === 0) return refuse(['Nobody has a score for ', bold(title), ' in this server yet.']);
  const [own] = top.some((score) => score.player === player.id) ? [] : await scoresOf(store, server, player.id, [name]);
  return {
    say: {
      title: `${title} leaderboard`,
      text: paragraphs(ranked(top), own && entry(own, await placeOf(store, own))),
      footer: 'By points, then by wins',
    },
  };
}

/** Equal scores share a place. */
function ranked(top: ScoreRow[]): Text {
  const place = (score: ScoreRow): number =>
    top.findIndex(({ points, won }) => points === score.points && won === score.won) + 1;
  return lines(...top.map((score) => entry(score, place(score))));
}

function entry(score: ScoreRow, place: number | undefined): Text {
  return [joined([place !== undefined && badge(place), bold(score.name)], ' '), ' · ', totals(score)];
}
