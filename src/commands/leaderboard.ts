import { leaders, type Standing, standingsOf } from '../features/scores.js';
import { type Game, refuse } from '../games/contract.js';
import { bold, code, joined, lines, paragraphs, type Text } from '../games/kit/text.js';
import { games } from '../games/list.js';
import { type Call, command, option, type Reply } from './kit/index.js';
import { badge, totals } from './standing.js';

const TOP = 10;
const PODIUM = 3;

const titles = new Map(games.map(({ name, title }) => [name, title]));

export const leaderboard = command({
  name: 'leaderboard',
  description: 'See who leads in this server',
  options: { game: option.choice('The top ten of one game', [...titles.keys()], (name) => titles.get(name) ?? name) },
  run(call, given) {
    const game = games.find(({ name }) => name === given.game);
    return game ? topTen(call, game) : podiums(call);
  },
});

/** Each game counts points in its own way, so they are never added together. */
async function podiums(call: Call): Promise<Reply> {
  const tops = await Promise.all(
    games.map(async ({ name, title }) => ({ title, top: await leaders(call, name, TOP) })),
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

async function topTen(call: Call, { name, title }: Game): Promise<Reply> {
  const top = await leaders(call, name, TOP);
  if (top.length === 0) return refuse(['Nobody has a score for ', bold(title), ' in this server yet.']);
  const [own] = top.some((score) => score.player === call.player.id)
    ? []
    : await standingsOf(call, call.player.id, [name]);
  return {
    say: {
      title: `${title} leaderboard`,
      text: paragraphs(ranked(top), own && entry(own)),
      footer: 'By points, then by wins',
    },
  };
}

const ranked = (top: Standing[]): Text => lines(...top.map(entry));

function entry(score: Standing): Text {
  return [joined([score.place !== undefined && badge(score.place), bold(score.name)], ' '), ' · ', totals(score)];
}
