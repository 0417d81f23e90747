import { type Context, type Game, type GameEvent, type Outcome, refuse, type Step } from '../contract.js';
import { bold, playerName } from '../kit/text.js';
import { aboutParty, forgetInParty, openParty, type Party, partyDeadline, withoutPlayer } from '../party/party.js';
import { stepParty } from '../party/step.js';
import { partyView } from '../party/views.js';
import { contestedBlanks, FEWEST_TO_BATTLE, openVote, stepVote, voteView } from './battle.js';
import { beginEnding, revealView, stepReveal } from './ending.js';
import { forgetInFilling, forgetInTale } from './finished-story.js';
import { scriptOf, wordFor } from './script.js';
import { type Filling, type Madlib, type Mode, madlibSchema, type Tale } from './state.js';

export type MadlibOptions = Tale & Pick<Madlib, 'polish' | 'mode' | 'reveal'> & { timer: number };

const PACES: Record<Mode, Party['pace']> = { turns: 'turns', blitz: 'together', battle: 'everyone' };

export const madlib: Game<Madlib, MadlibOptions> = {
  name: 'madlib',
  title: 'Mad Lib',

  start({ host, options: { timer, ...options } }, { now }) {
    const { story, mode } = options;
    const asked = mode === 'battle' ? contestedBlanks(story.blanks.length) : [...story.blanks.keys()];
    const fewest = mode === 'battle' ? FEWEST_TO_BATTLE : 1;
    const party = openParty(host, { pace: PACES[mode], blanks: asked.length, fewest, timer }, now);
    const state: Madlib = { ...options, party, asked, fillings: [], scores: [], stage: { name: 'party' } };
    return { state, deadline: partyDeadline(party) };
  },

  step(state, event, context) {
    const { stage } = state;
    if (stage.name === 'party') return stepAsking(state, event, context);
    if (stage.name === 'told') return refuse('That story is finished.');
    if (event.type === 'leave')
      return { state: { ...state, party: withoutPlayer(state.party, event.player) }, deadline: stage.closes };
    return stage.name === 'vote' ? stepVote(state, stage, event, context) : stepReveal(state, stage, event, context);
  },

  view(state) {
    const { stage } = state;
    if (stage.name === 'vote') return voteView(state, stage);
    return stage.name === 'reveal' ? revealView(state, stage) : partyView(state.party, scriptOf(state));
  },

  about: ({ party, story }) => aboutParty(party, story.title),

  forget(state, player) {
    const { stage } = state;
    const forgetIn = (fillings: Filling[]): Filling[] => fillings.map((filling) => forgetInFilling(filling, player));
    return {
      ...state,
      ...forgetInTale(state, player),
      party: forgetInParty(state.party, player),
      fillings: forgetIn(state.fillings),
      scores: state.scores.filter((score) => score.player.id !== player),
      stage:
        stage.name === 'vote'
          ? {
              ...stage,
              candidates: forgetIn(stage.candidates),
              ballots: stage.ballots.filter(({ voter }) => voter !== player),
            }
          : stage,
    };
  },

  load: (saved) => madlibSchema.parse(saved),
};

function stepAsking(state: Madlib, event: GameEvent, context: Context): Outcome<Madlib> {
  const step = stepParty(state.party, event, scriptOf(state), context);
  if ('refusal' in step) return step;
  const { party, ...effects } = step;
  if (party.phase !== 'filled') return { ...effects, state: { ...state, party }, deadline: partyDeadline(party) };
  const filled = { ...state, party, fillings: fillingsOf(state, party, context) };
  return {
    ...effects,
    ...announced(state.mode === 'battle' ? openVote(filled, 0, context) : beginEnding(filled, context)),
  };
}

/** The players are in their DMs, and the board may have scrolled away. */
function announced(step: Step<Madlib>): Step<Madlib> {
  const { stage, story, party } = step.state;
  if (stage.name === 'told') return step;
  const called = party.seats.slice(0, stage.name === 'vote' ? undefined : 1).map(({ player }) => player);
  const next = stage.name === 'vote' ? 'everyone can vote on the board above.' : 'read it out from the board above.';
  const text = [
    'The words for ',
    bold(story.title),
    ' are in! ',
    called.map((player) => [playerName(player), ', ']),
    next,
  ];
  return { ...step, posts: [{ text, pings: called.map(({ id }) => id) }] };
}

/** The bot fills whatever was not put to the players. In a battle, the votes then replace the rest. */
function fillingsOf({ story, asked, mode }: Madlib, party: Party, context: Context): Filling[] {
  const taken: string[] = [];
  return story.blanks.map((blank, index) => {
    const answer = mode === 'battle' ? undefined : party.answers.find((given) => asked[given.blank] === index);
    const text = answer?.text ?? wordFor(blank, context, taken);
    taken.push(text);
    return { text, by: answer?.by && answer.prompt !== null ? [answer.by] : [] };
  });
}
