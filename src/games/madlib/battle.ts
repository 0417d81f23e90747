import { limits } from '../../support/limits.js';
import { SECOND } from '../../support/time.js';
import { type Context, type GameEvent, type Outcome, refuse, refuseForGood, type Step } from '../contract.js';
import type { Control, Message } from '../kit/message.js';
import type { Player } from '../kit/player.js';
import { bold, counted, lines, listed, paragraphs, playerName, shortened, small, type Text } from '../kit/text.js';
import type { Answer } from '../party/party.js';
import { beginEnding } from './ending.js';
import { piecesOf, textOf } from './finished-story.js';
import { sentenceAround } from './passages.js';
import type { Filling, Madlib, Vote } from './state.js';

export const FEWEST_TO_BATTLE = 3;
const CONTESTED = 4;
const POINTS_A_VOTE = 10;
const SHORTEST_VOTE = 30 * SECOND;
/** Once every player has voted, what is left for spectators and second thoughts. */
const LAST_CALL = 8 * SECOND;
const GAP = '______';

/** A few of a story's blanks, spread along it. */
export function contestedBlanks(blanks: number): number[] {
  const count = Math.min(CONTESTED, blanks);
  return Array.from({ length: count }, (_, index) => Math.floor(((index + 0.5) * blanks) / count));
}

/** Opens the first vote from `round` on that has a choice to make. With none left, the story is told. */
export function openVote(state: Madlib, round: number, context: Context): Step<Madlib> {
  if (round >= state.asked.length) return beginEnding(state, context);
  // People who come and go can leave more answers than a menu holds.
  const answers = state.party.answers.filter(({ blank }) => blank === round);
  const candidates = context.random.shuffled(merged(answers).slice(-limits.players));
  const [only] = candidates;
  if (only && candidates.length === 1) return openVote(withWinner(state, round, only), round + 1, context);
  const closes = context.now + Math.max(SHORTEST_VOTE, state.party.timer / 2);
  return withVote(state, { round, candidates, ballots: [], closes });
}

export function stepVote(state: Madlib, vote: Vote, event: GameEvent, context: Context): Outcome<Madlib> {
  if (event.type === 'deadline') return closeVote(state, vote, context);
  if (event.type !== 'choice') return refuseForGood('Voting has begun, so it is too late to change an answer.');
  const index = vote.candidates.findIndex((_, candidate) => ballotId(vote, candidate) === event.choice);
  const candidate = vote.candidates[index];
  if (!candidate) return refuse('That vote has closed.');
  const voter = event.player.id;
  if (candidate.by.some(({ id }) => id === voter)) return refuse('That one is yours! Vote for someone else’s.');
  const ballots = [...vote.ballots.filter((ballot) => ballot.voter !== voter), { voter, candidate: index }];
  const allIn = state.party.seats.every(({ player }) => ballots.some((ballot) => ballot.voter === player.id));
  const closes = allIn ? Math.min(vote.closes, context.now + LAST_CALL) : vote.closes;
  const reply = ['You voted for ', bold(candidate.text), '. You can change your mind until the vote closes.'];
  return { ...withVote(state, { ...vote, ballots, closes }), reply };
}

export function skipVote(state: Madlib, vote: Vote, by: Player, context: Context): Step<Madlib> {
  const reply = [
    playerName(by),
    ` closed vote ${vote.round + 1} of ${state.asked.length} in `,
    bold(state.story.title),
    '.',
  ];
  return { ...closeVote(state, vote, context), reply };
}

export function voteStatus({ asked }: Madlib, { round, closes }: Vote): Text {
  return [
    `🗳️ The words are in, and vote ${round + 1} of ${asked.length} is open on the board. It closes `,
    { time: closes },
    '.',
  ];
}

function closeVote(state: Madlib, vote: Vote, context: Context): Step<Madlib> {
  const tallies = vote.candidates.map((filling, index) => ({
    filling,
    votes: vote.ballots.filter(({ candidate }) => candidate === index).length,
  }));
  const most = Math.max(...tallies.map(({ votes }) => votes));
  const winner = context.random.pick(tallies.filter(({ votes }) => votes === most)).filling;
  const earned = tallies.flatMap(({ filling: { by }, votes }) =>
    by.map((player) => ({ player, points: (votes * POINTS_A_VOTE) / by.length })),
  );
  const scores = [...state.scores, ...earned.filter(({ points }) => points > 0)];
  return openVote({ ...withWinner(state, vote.round, winner), scores }, vote.round + 1, context);
}

function withVote(state: Madlib, vote: Vote): Step<Madlib> {
  return { state: { ...state, stage: { ...vote, name: 'vote' } }, deadline: vote.closes };
}

function withWinner(state: Madlib, round: number, winner: Filling): Madlib {
  return { ...state, fillings: state.fillings.with(state.asked[round] ?? 0, winner) };
}

/** Answers that differ only in case, spacing or closing punctuation are one candidate. */
function merged(answers: Answer[]): Filling[] {
  const candidates = new Map<string, { text: string; by: Player[] }>();
  for (const { text, by, prompt } of answers) {
    const key = text
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll('’', "'")
      .replace(/\s+/g, ' ')
      .replace(/(?<=\p{L})[.!]+$/u, '');
    const candidate = candidates.get(key) ?? { text, by: [] };
    if (by && prompt !== null) candidate.by.push(by);
    candidates.set(key, candidate);
  }
  return [...candidates.values()];
}

const ballotId = ({ round }: Vote, candidate: number): string => `vote:${round}:${candidate}`;

export function voteView(state: Madlib, vote: Vote): Message {
  const { round, candidates, ballots, closes } = vote;
  const open = state.asked.slice(round);
  const fillings = state.fillings.map((filling, blank) =>
    open.includes(blank) ? { text: blank === open[0] ? GAP : '…', by: [] } : filling,
  );
  const sentence = sentenceAround(piecesOf({ ...state, fillings }), open[0] ?? 0);
  const room = candidates.length > 10 ? 50 : 100;
  return {
    title: state.story.title,
    text: paragraphs(
      lastWinner(state, round),
      ['“', textOf(sentence, fillings), '”'],
      lines(...candidates.map(({ text }) => ['• ', shortened(text, room)])),
      ['🗳️ ', counted(ballots.length, 'vote'), ' so far. Voting closes ', { time: closes }, '.'],
    ),
    footer: `Vote ${round + 1} of ${state.asked.length} · anyone may vote, but not for their own`,
    controls: [ballotPaper(vote)],
    tone: 'playing',
  };
}

function lastWinner({ asked, fillings }: Madlib, round: number): Text | undefined {
  const winner = fillings[asked[round - 1] ?? -1];
  if (!winner || winner.by.length === 0) return undefined;
  return small(['Last time: ', bold(winner.text), ', by ', listed(winner.by.slice(0, 5).map(playerName))]);
}

function ballotPaper(vote: Vote): Control[] {
  const choices = vote.candidates.map(({ text }, index) => ({ id: ballotId(vote, index), label: text }));
  if (choices.length <= 5) return choices;
  return [
    { id: 'vote', placeholder: 'Vote for the best', options: choices.map(({ id, label }) => ({ value: id, label })) },
  ];
}
