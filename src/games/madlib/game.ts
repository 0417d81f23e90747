import { type Context, type Game, type Refusal, refuse, type Step } from '../contract.js';
import { bold, ERASED, listed, playerName } from '../kit/text.js';
import { departure } from '../party/leaving.js';
import { type Answer, aboutParty, forgetInParty, openParty, type Party, partyDeadline } from '../party/party.js';
import type { PartyStep } from '../party/round.js';
import { skipInParty, stepParty } from '../party/step.js';
import { partyStatus, partyView } from '../party/views.js';
import { contestedBlanks, FEWEST_TO_BATTLE, openVote, skipVote, stepVote, voteStatus, voteView } from './battle.js';
import { beginEnding, revealStatus, revealView, skipPassage, stepReveal, tell } from './ending.js';
import { forgetInFilling, forgetInTale } from './finished-story.js';
import { scriptOf, wordFor } from './script.js';
import { type Filling, type Madlib, type Mode, madlibSchema, type Tale } from './state.js';
import { withinLimits } from './story/repeats.js';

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
    const state: Madlib = {
      ...options,
      story: withinLimits(story),
      party,
      asked,
      fillings: [],
      scores: [],
      stage: { name: 'party' },
    };
    return { state, deadline: partyDeadline(party) };
  },

  step(state, event, context) {
    const { stage } = state;
    if (stage.name === 'party')
      return afterParty(state, stepParty(state.party, event, scriptOf(state), context), context);
    if (stage.name === 'told') return refuse('That story is finished.');
    if (event.type === 'leave') {
      const { party, notes } = departure(state.party, event.player, 'left', context.now);
      return { state: { ...state, party }, deadline: stage.closes, notes };
    }
    return stage.name === 'vote' ? stepVote(state, stage, event, context) : stepReveal(state, stage, event, context);
  },

  skip(state, by, context) {
    const { stage } = state;
    if (stage.name === 'vote') return skipVote(state, stage, by, context);
    if (stage.name === 'reveal') return skipPassage(state, stage, by, context);
    return afterParty(state, skipInParty(state.party, by, scriptOf(state), context), context);
  },

  stop: (state) => (state.stage.name === 'reveal' ? tell(state) : {}),

  status(state, player) {
    const { stage } = state;
    if (stage.name === 'vote') return voteStatus(state, stage);
    return stage.name === 'reveal' ? revealStatus(state, stage) : partyStatus(state.party, player);
  },

  view(state) {
    const { stage } = state;
    if (stage.name === 'vote') return voteView(state, stage);
    return stage.name === 'reveal' ? revealView(state, stage) : partyView(state.party, scriptOf(state));
  },

  about: ({ party, story }) => aboutParty(party, story.title),

  forget(state, player) {
    const { stage } = state;
    const forgetIn = (fillings: Filling[]): Filling[] =>
      fillings.map((filling) => forgetInFilling(filling, player, state));
    const party = forgetInParty(state.party, player);
    const isSample = ({ prompt }: Answer): boolean => prompt === null && state.author === player;
    return {
      ...state,
      ...forgetInTale(state, player),
      party: {
        ...party,
        answers: party.answers.map((answer) => (isSample(answer) ? { ...answer, text: ERASED } : answer)),
      },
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

  load(saved) {
    const state = madlibSchema.parse(saved);
    return { ...state, story: withinLimits(state.story) };
  },
};

/** Once the party has filled its blanks, the story takes over. */
function afterParty(state: Madlib, step: PartyStep | Refusal, context: Context): Step<Madlib> | Refusal {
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
  const title = bold(story.title);
  if (stage.name === 'told') return { ...step, news: ['📖 ', title, ' is ready to read!'] };
  const called = party.seats.slice(0, stage.name === 'vote' ? undefined : 1).map(({ player }) => player);
  const [names, pings] = [listed(called.map(playerName)), called.map(({ id }) => id)];
  if (stage.name === 'vote') {
    const text = ['The words for ', title, ' are in! ', names, ', vote on the board above. Anyone else can too.'];
    return { ...step, posts: [{ text, pings }], news: ['🗳️ The words for ', title, ' are in, and the vote is open!'] };
  }
  const text = ['The words for ', title, ' are in! ', names, ', read it out from the board above.'];
  return {
    ...step,
    posts: [{ text, pings }],
    news: ['🎙️ The words for ', title, ' are in, and the reading is starting!'],
  };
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
