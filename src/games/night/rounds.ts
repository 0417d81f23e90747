import { limits } from '../../support/limits.js';
import { MINUTE, SECOND } from '../../support/time.js';
import type { Context, Step } from '../contract.js';
import type { Player } from '../kit/player.js';
import { bold } from '../kit/text.js';
import { piecesOf } from '../madlib/finished-story.js';
import { afterParty } from '../madlib/game.js';
import { scriptOf } from '../madlib/script.js';
import { openMadlib } from '../madlib/setup.js';
import { storySource } from '../madlib/sources.js';
import type { Madlib, Mode, Tale } from '../madlib/state.js';
import { type Counted, count, type Entry, merged, type Poll } from '../party/ballot.js';
import { dealHands } from '../party/hands.js';
import { type Party, playersIn, writersIn } from '../party/party.js';
import { Round } from '../party/round.js';
import { finale } from './finale.js';
import { modeFor, modeNow, titlesFor } from './programme.js';
import { FEWEST_PLAYERS, type Night, type Stage, type Title } from './state.js';

// The course of a round: its story, the vote for the best word, and the scoreboard.

const BREAK = 45 * SECOND;
/** The story has to be read first. */
const SHORTEST_VOTE = MINUTE;
const TITLES = 3;
/** Two players could only vote for each other, so the bot fills this many blanks and its words stand too. */
const DECOYS = 2;

export function firstRound(state: Night, context: Context): Step<Night> {
  return beginRound(state, modeFor(1, state.party.seats.length), [], context);
}

/** With the story that got the most votes. */
export function nextRound(state: Night, { poll, titles, mode }: Stage<'scores'>, context: Context): Step<Night> {
  const votes = count(poll);
  const ranked = context.random
    .shuffled(titles.map((title, index) => ({ title, votes: votes[index]?.votes ?? 0 })))
    .sort((a, b) => b.votes - a.votes);
  return beginRound(
    state,
    mode,
    ranked.map(({ title }) => title),
    context,
  );
}

/** Plays the first of the `wanted` stories that is still there, or else another. */
function beginRound(state: Night, mode: Mode, wanted: Title[], context: Context): Step<Night> {
  const [host, ...guests] = playersIn(state.party);
  if (!host || guests.length + 1 < FEWEST_PLAYERS) return finale(state, 'Too few players are left to go on.');
  const open = (titles: Title[]): Tale | undefined =>
    titles.map(({ id }) => context.lookUp(storySource, id)).find((tale) => tale !== undefined);
  const tale = open(wanted) ?? open(titlesFor(state, mode, 1, context));
  if (!tale) return finale(state, 'There are no stories left to play here.');
  const madlib = seated(host, state.party, tale, mode, context);
  const played = [...state.played, { id: tale.source, title: tale.story.title, author: tale.author }];
  const dealt = afterParty(madlib, new Round(madlib.party, scriptOf(madlib), context).deal(), context);
  if ('refusal' in dealt) throw new Error('Dealing was refused.');
  return { ...afterStory({ ...state, played }, dealt, context), newRound: true };
}

/** A Mad Lib whose lobby holds the night's players. */
function seated(host: Player, party: Party, tale: Tale, announced: Mode, { now, random }: Context): Madlib {
  const { seats, timer, promptsAsked } = party;
  const mode = modeNow(announced, seats.length, tale.story.blanks.length);
  const opened = openMadlib(host, { ...tale, polish: true, reveal: false, scored: false, mode, timer }, now);
  const kept = seats.length === FEWEST_PLAYERS ? Math.max(seats.length, opened.asked.length - DECOYS) : Infinity;
  const asked = random
    .shuffled(opened.asked)
    .slice(0, kept)
    .sort((a, b) => a - b);
  const dealt =
    mode === 'blitz' ? ({ pace: 'hands', hands: dealHands(playersIn(party), asked.length, random) } as const) : {};
  const nextSeat = random.below(seats.length);
  return {
    ...opened,
    asked,
    party: { ...opened.party, ...dealt, seats, nextSeat, promptsAsked, blanks: asked.length },
  };
}

/** Takes a step of the round's Mad Lib into the night. Once its story is told, the vote opens. */
export function afterStory(before: Night, step: Step<Madlib>, context: Context): Step<Night> {
  const { state: madlib, deadline, results, posts = [], ...effects } = step;
  const { seats, promptsAsked } = madlib.party;
  const state = { ...before, party: { ...before.party, seats, promptsAsked, happenings: [] } };
  const numbered = posts.map((post) => ('kind' in post ? { ...post, part: state.played.length } : post));
  if (deadline !== null)
    return { ...effects, posts: numbered, state: { ...state, stage: { name: 'story', madlib } }, deadline };
  if (madlib.stage.name !== 'told') return { ...effects, ...finale(state, 'Everyone has left.') };

  const writers = [
    ...new Map([...state.writers, ...writersIn(madlib.party)].map((player) => [player.id, player])).values(),
  ];
  const candidates = context.random.shuffled(wordsIn(madlib));
  const poll = { candidates, ballots: [], closes: context.now + Math.max(SHORTEST_VOTE, state.party.timer) };
  const isContest = candidates.length > 1 && seats.length > 0;
  const next = isContest
    ? voting({ ...state, writers }, poll)
    : endRound({ ...state, writers }, unopposed(candidates), context);
  const news = isContest
    ? ['📖 ', bold(madlib.story.title), ' is ready. Read it, and vote for its best word!']
    : effects.news;
  return {
    ...effects,
    ...next,
    posts: [...numbered, ...(next.posts ?? [])],
    newRound: true,
    news: effects.news && news,
  };
}

const unopposed = (entries: Entry[]): Counted[] =>
  entries.map((entry) => ({ ...entry, votes: Number(entries.length === 1) }));

/** What can be voted for: the players' words as the story has them, and a word from each player who was outvoted. */
function wordsIn(madlib: Madlib): Entry[] {
  const { fillings, party } = madlib;
  const pieces = piecesOf(madlib);
  const inStory = fillings.map(({ text, by }, blank) => ({
    text: pieces.find((piece) => piece.blank === blank)?.text ?? text,
    by,
  }));
  const eachWriters = writersIn(party).flatMap((writer): Entry | [] => {
    const typed = party.answers.find(({ by, prompt }) => by?.id === writer.id && prompt !== null);
    return (
      inStory.find(({ by }) => by.some(({ id }) => id === writer.id)) ??
      (typed ? { text: typed.text, by: [writer] } : [])
    );
  });
  const others = inStory.filter(
    ({ by }) => by.length > 0 || (party.seats.length <= FEWEST_PLAYERS && eachWriters.length > 0),
  );
  return merged([...eachWriters, ...others]).slice(0, limits.players);
}

export function voting(state: Night, poll: Poll): Step<Night> {
  return { state: { ...state, stage: { name: 'vote', poll } }, deadline: poll.closes };
}

export function withResult(state: Night, words: Counted[]): Night {
  return {
    ...state,
    results: [...state.results, words.filter(({ votes }) => votes > 0).sort((a, b) => b.votes - a.votes)],
  };
}

/** Scores the round, and shows the scoreboard or, after the last, the finale. */
export function endRound(before: Night, words: Counted[], context: Context): Step<Night> {
  const state = withResult(before, words);
  if (state.results.length >= state.rounds) return finale(state);
  if (state.party.seats.length === 0) return finale(state, 'Everyone has left.');
  const mode = modeFor(state.played.length + 1, state.party.seats.length);
  const titles = titlesFor(state, mode, TITLES, context);
  const poll = { candidates: titles.map(() => ({ text: '', by: [] })), ballots: [], closes: context.now + BREAK };
  return { state: { ...state, stage: { name: 'scores', poll, titles, mode } }, deadline: poll.closes, newRound: true };
}
