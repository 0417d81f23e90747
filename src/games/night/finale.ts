import type { Step } from '../contract.js';
import type { Message } from '../kit/message.js';
import { asRecord, type FinishedStory } from '../madlib/finished-story.js';
import { mostVoted } from '../party/ballot.js';
import { leadersOf, POINTS, standingsOf } from '../party/points.js';
import { placeIn, scoresIn, standingsAfter } from './scores.js';
import type { Night } from './state.js';
import { type NightSummary, summaryText } from './summary.js';
import { roundResult, TITLE } from './views.js';

const FEWEST_FOR_STEADINESS = 3;
const MOST_STEADY = 3;

/** Ends the night with the rounds that are over. `why` is for a night that ends early. */
export function finale(before: Night, why?: string): Step<Night> {
  const state: Night = { ...before, stage: { name: 'over' } };
  const summary = summaryOf(state);
  const opening: Message[] = why === undefined ? [] : [{ text: why }];
  if (summary.standings.length === 0 || summary.rounds === 0) return { state, deadline: null, posts: opening };
  // Any other round's result was on its scoreboard.
  const lastRound =
    before.stage.name === 'scores'
      ? []
      : [{ title: `The best words of round ${summary.rounds}`, text: roundResult(state), tone: 'done' as const }];
  const champions = leadersOf(summary.standings);
  return {
    state,
    deadline: null,
    posts: [...opening, ...(before.played.length === summary.rounds ? lastRound : []), asRecord(asStory(summary))],
    results: summary.standings.map((standing) => ({
      player: standing.player,
      points: POINTS.forPlaying + standing.points,
      won: champions.includes(standing),
    })),
  };
}

/** It is kept in the history as stories are, so it can be read again, drawn, reported and erased. */
function asStory(night: NightSummary): FinishedStory {
  const { bestWord, standings } = night;
  return {
    title: `${TITLE}: the finale`,
    source: '',
    text: summaryText(night),
    players: standings.map(({ player }) => player),
    answers: bestWord?.by.map((by) => ({ label: 'word of the night', text: bestWord.text, by })) ?? [],
    again: {},
    night,
  };
}

function summaryOf(state: Night): NightSummary {
  const { results, writers } = state;
  const rounds = results.map((_, index) => index + 1);
  const standings = standingsAfter(state, rounds.length, writers);
  const byRound = rounds.map((round) => standingsOf(writers, scoresIn(state, round)));
  const soFar = rounds.slice(0, -1).map((round) => standingsAfter(state, round, writers));

  const comebacks = standings.map(({ player, place: to }) => ({
    player,
    to,
    from: Math.max(to, ...soFar.map((each) => placeIn(each, player))),
  }));
  const [comeback] = comebacks.filter(({ from, to }) => from > to).sort((a, b) => b.from - b.to - (a.from - a.to));
  const wins = writers.map((player) => ({
    player,
    rounds: byRound.filter((each) => leadersOf(each).some((leader) => leader.player.id === player.id)).length,
  }));
  const [mostWins, runnerUp] = wins.sort((a, b) => b.rounds - a.rounds);
  const steady = writers.filter(({ id }) =>
    byRound.every((each) => each.some(({ player, points }) => player.id === id && points > 0)),
  );
  const isRare =
    rounds.length >= FEWEST_FOR_STEADINESS && steady.length <= MOST_STEADY && steady.length < writers.length;
  return {
    rounds: rounds.length,
    standings,
    bestWord: mostVoted(results.flat().filter(({ by }) => by.length > 0)).at(-1),
    comeback,
    mostRoundsWon: mostWins && mostWins.rounds > Math.max(1, runnerUp?.rounds ?? 0) ? mostWins : undefined,
    steadiest: isRare ? steady : [],
  };
}
