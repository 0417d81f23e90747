import { forgetInSummary } from '../../src/games/night/summary.js';
import { standingsOf } from '../../src/games/party/points.js';

/** A summary in which `names` scored `points`. `awards` is given the players. */
function night(names, points, awards = () => ({})) {
  const players = names.map((name, id) => ({ id: String(id), name }));
  const scores = players.map((player, index) => ({ player, points: points(index) }));
  return { rounds: 5, standings: standingsOf(players, scores), steadiest: [], ...awards(players) };
}

const everyAward =
  (text, authors = 1) =>
  (players) => ({
    bestWord: { text, by: players.slice(1, 1 + authors), votes: 4 },
    comeback: { player: players[2], from: 6, to: 3 },
    mostRoundsWon: { player: players[0], rounds: 3 },
    steadiest: players.slice(0, 3),
  });

const six = ['Ann', 'Bob', 'Zoë', 'Dev', 'Eli', 'Fay'];
const crowd = Array.from(
  { length: 25 },
  (_, index) => `${six[index % 6]} the ${'very '.repeat(index % 4)}bold ${index}`,
);
const awkward = [
  'W'.repeat(32),
  'Александра Константинопольская',
  '👩🏽‍🚀🦙'.repeat(3),
  '𝓯𝓪𝓷𝓬𝔂',
  'Ελένη',
  'مريم',
  '小明',
  'M'.repeat(32),
];
const usual = night(six, (index) => 140 - 20 * index, everyAward('suspicious llama 🦙'));

export const nights = {
  'six players': usual,
  'two players': night(
    six.slice(0, 2),
    (index) => 50 - 20 * index,
    ([ann]) => ({ bestWord: { text: 'kazoo', by: [ann], votes: 1 } }),
  ),
  '25 players': night(crowd, (index) => 10 * Math.floor(120 / (index + 1)), everyAward('a damp trombone')),
  'two champions': night(six, (index) => [90, 90, 40, 40, 10, 0][index]),
  'a tie too wide for the podium': night(six, (index) => (index === 0 ? 90 : 30)),
  '25 champions': night(crowd, () => 50),
  'no champion': night(six.slice(0, 3), () => 0),
  'awkward names and a long word': night(
    awkward,
    (index) => (index < 3 ? 200 : 100 - 10 * index),
    everyAward('W'.repeat(100), 5),
  ),
  'an erased champion': forgetInSummary(usual, '0'),
};
