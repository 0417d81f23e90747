import { randomBytes, randomInt } from 'node:crypto';
import {
  type Closing,
  type Game,
  type GameEvent,
  type Refusal,
  refuse,
  type Setup,
  type Step,
} from '../games/contract.js';
import type { Form, Message } from '../games/kit/message.js';
import { SEEDS } from '../games/kit/random.js';
import { openPromptsIn } from '../store/queries/prompts.js';
import { insertSession, saveSession } from '../store/queries/sessions.js';
import type { SessionRow } from '../store/schema.js';
import type { Tx } from '../store/store.js';
import { saveEffects } from './effects.js';
import { admitEvent, admitGame, type Place, screen } from './gate.js';
import { closedPrompt, settlePrompt, tidyPrompt } from './prompts.js';
import { gameOf, runRule, stateOf } from './rules.js';
import type { World } from './world.js';

export interface Opening<Options> {
  setup: Setup<Options>;
  place: Place;
  /** The host's own text among the options. */
  words: string[];
  /** Of the interaction whose reply will be the board. */
  token: string | null;
}

/** Where an input came from. Whatever its reply will redraw, the engine leaves alone. */
export interface Source {
  /** The DM that was typed. */
  typed?: string;
  /** It was a press on the board, whose reply redraws the board unless the step has a reply of its own. */
  onBoard?: boolean;
  /** It was a press on this prompt, whose reply redraws the prompt. */
  onPrompt?: number;
}

export interface Played {
  session: SessionRow;
  step: Step<unknown>;
  /** What the prompt that was pressed should now show, if the step closed it. */
  prompt?: Message;
}

export const GAME_OVER = 'That game is over. /help shows how to start another.';

/** Starts a game. Its board is the caller's to show. */
export async function startGame<Options>(
  world: World,
  tx: Tx,
  game: Game<unknown, Options>,
  opening: Opening<Options>,
): Promise<Played | Refusal> {
  const { setup, place, token: boardToken } = opening;
  const now = world.clock.now();
  const draft: SessionRow = {
    // Ids sort by age, and cannot be guessed.
    id: now.toString(36) + randomBytes(5).toString('hex'),
    game: game.name,
    ...place,
    state: '',
    seed: randomInt(SEEDS),
    deadline: null,
    paused: 0,
    creditedUntil: game.keepsWallTime ? null : now,
    stopped: null,
    changedAt: now,
    version: 0,
    staleSince: null,
    boardMessage: null,
    boardToken,
    boardTokenAt: now,
  };
  const refusal = (await admitGame(tx, game, place)) ?? (await screen(tx, place.server, opening.words));
  if (refusal) return refusal;
  const { outcome: step, seed } = await runRule(world, tx, draft, (context) => game.start(setup, context));
  if ('refusal' in step) return step;
  const session = advanced(world, draft, step, seed);
  await insertSession(tx, session);
  await saveEffects(world, tx, session, game.about(step.state), step);
  tx.afterCommit(() => world.signals.emit('started', game.name));
  return { session, step };
}

/** Plays one event on a session that `tx` has locked, and saves all that follows from it. */
export async function playEvent(
  world: World,
  tx: Tx,
  before: SessionRow,
  given: GameEvent,
  source: Source = {},
): Promise<Played | Refusal | { form: Form }> {
  if (before.deadline === null) return refuse(GAME_OVER);
  const event = await admitEvent(tx, before.server, given);
  if ('refusal' in event) return event;
  const game = gameOf(world, before);
  const state = stateOf(world, before);
  const { outcome: step, seed } = await runRule(world, tx, before, (context) => game.step(state, event, context));
  if (!('state' in step)) return step;

  const session = advanced(world, before, step, seed);
  await saveSession(tx, session);
  const prompt = await closePrompts(world, tx, session, step.close ?? [], source);
  await saveEffects(world, tx, session, game.about(step.state), step);
  if (session.deadline === null) await finish(world, tx, session);
  if (!source.onBoard || step.reply !== undefined) tx.afterCommit(() => world.signals.emit('changed', session.id));
  return { session, step, prompt };
}

/** Ends a locked game from outside its rules. The board shows `why`, which must name nobody. */
export async function stopGame(world: World, tx: Tx, running: SessionRow, why: string): Promise<void> {
  if (running.deadline === null) return;
  const session = { ...touched(world, running), deadline: null, stopped: why };
  await saveSession(tx, session);
  await finish(world, tx, session);
  tx.afterCommit(() => world.signals.emit('changed', session.id));
}

/** Replaces a locked game's state from outside its rules, for erasure. */
export async function rewriteState(world: World, tx: Tx, session: SessionRow, state: unknown): Promise<void> {
  await saveSession(tx, { ...touched(world, session), state: JSON.stringify(state) });
  tx.afterCommit(() => world.signals.emit('changed', session.id));
}

function touched(world: World, session: SessionRow): SessionRow {
  const now = world.clock.now();
  return { ...session, changedAt: now, version: session.version + 1, staleSince: session.staleSince ?? now };
}

function advanced(world: World, session: SessionRow, step: Step<unknown>, seed: number): SessionRow {
  const deadline = step.deadline === null ? null : Math.ceil(step.deadline) + session.paused;
  return { ...touched(world, session), state: JSON.stringify(step.state), seed, deadline };
}

async function closePrompts(
  world: World,
  tx: Tx,
  session: SessionRow,
  closings: Closing[],
  source: Source = {},
): Promise<Message | undefined> {
  let pressed: Message | undefined;
  for (const closing of closings) {
    const prompt = await settlePrompt(tx, session, closing, (closing.reason === 'answered' && source.typed) || null);
    if (!prompt) continue;
    if (prompt.id === source.onPrompt) pressed = closedPrompt(prompt, closing.words);
    else tidyPrompt(world, tx, prompt, closing.words);
  }
  return pressed;
}

async function finish(world: World, tx: Tx, session: SessionRow): Promise<void> {
  const open = await openPromptsIn(tx, { session: session.id });
  await closePrompts(
    world,
    tx,
    session,
    open.map(({ id }) => ({ id, reason: 'over' })),
  );
  tx.afterCommit(() => world.signals.emit('ended', session.game));
}
