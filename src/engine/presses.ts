import { type GameEvent, type Refusal, refuse } from '../games/contract.js';
import type { Form, Message } from '../games/kit/message.js';
import type { Player } from '../games/kit/player.js';
import { bold, type Text } from '../games/kit/text.js';
import { takeHeldAnswer } from '../store/queries/inputs.js';
import { findPrompt, type PromptKey } from '../store/queries/prompts.js';
import { lockSession } from '../store/queries/sessions.js';
import type { Tx } from '../store/store.js';
import type { Address } from './courier.js';
import { ANSWER, answerForm, whyClosed } from './prompts.js';
import { GAME_OVER, type Played, playEvent } from './referee.js';
import { boardOf } from './rules.js';
import type { World } from './world.js';

/** A button, a menu or a submitted form on one of the engine's messages. */
export interface Press {
  address: Exclude<Address, { to: 'panel' }>;
  /** The button's id, the value picked or the form's id. */
  id: string;
  /** A form's answers. */
  words?: string[];
  player: Player;
  moderator: boolean;
  /** Missing in a DM. */
  server?: string;
  /** The message that was pressed. */
  message?: string;
}

/** A board as it stood at one version. */
export interface Board {
  session: string;
  version: number;
  message: Message;
}

/** What to answer with: a private word, a form, the board, or something else in place of the pressed message. */
export type Response = Refusal | { reply: Text } | { form: Form } | { board: Board } | { replace: Message };

export function boardAfter(world: World, { session, step }: Played): Board {
  return { session: session.id, version: session.version, message: boardOf(world, session, step.state) };
}

export function handlePress(world: World, tx: Tx, press: Press): Promise<Response> {
  const { address } = press;
  if (address.to === 'game') return pressGame(world, tx, address.session, press);
  if (address.to === 'prompt') return pressPrompt(world, tx, { session: address.session, id: address.prompt }, press);
  return placeHeldAnswer(world, tx, address.message, press);
}

function eventOf({ id, words, player, moderator }: Press, prompt?: number): GameEvent {
  return words
    ? { type: 'words', player, words, prompt, form: id }
    : { type: 'choice', player, choice: id, moderator, prompt };
}

async function pressGame(world: World, tx: Tx, id: string, press: Press): Promise<Response> {
  const session = await lockSession(tx, id);
  if (!session || session.server !== press.server) return refuse(GAME_OVER);
  // Only a board has a game's controls. If there are two, the one that people press is kept up to date.
  const onBoard = press.message !== undefined;
  const played = await playEvent(world, tx, session, eventOf(press), { onBoard });
  if (!('step' in played)) return played;
  if (played.step.reply !== undefined) return { reply: played.step.reply };
  return onBoard ? { board: boardAfter(world, played) } : { reply: 'Done.' };
}

async function pressPrompt(world: World, tx: Tx, key: PromptKey, press: Press): Promise<Response> {
  const session = await lockSession(tx, key.session);
  const [prompt] = await findPrompt(tx, key);
  if (!session || !prompt) return refuse(GAME_OVER);
  if (prompt.player !== press.player.id)
    return refuse('That is another player’s turn. I will mention you or DM you when it is yours.');
  if (prompt.closed !== null) return refuse(whyClosed(prompt));
  if (press.id === ANSWER && !press.words) return { form: answerForm(prompt) };
  const played = await playEvent(world, tx, session, eventOf(press, key.id), { onPrompt: key.id });
  if (!('step' in played)) return played;
  return played.prompt ? { replace: played.prompt } : { reply: played.step.reply ?? 'Done.' };
}

/** The id of the button that sends a held answer to this prompt. */
export const heldChoice = ({ session, id }: PromptKey): string => `${session}.${id}`;

async function placeHeldAnswer(world: World, tx: Tx, message: string, { id, player }: Press): Promise<Response> {
  const [sessionId = '', promptId] = id.split('.');
  const session = await lockSession(tx, sessionId);
  const [prompt] = await findPrompt(tx, { session: sessionId, id: Number(promptId) });
  if (!session || prompt?.player !== player.id) return refuse(GAME_OVER);
  if (prompt.closed !== null) return refuse(whyClosed(prompt));
  const held = await takeHeldAnswer(tx, message, player.id);
  if (!held) return refuse('That answer has been used. Type another.');
  const event = { type: 'words', player, words: [held.text], prompt: prompt.id } satisfies GameEvent;
  const played = await playEvent(world, tx, session, event, { typed: message });
  return { replace: { text: 'refusal' in played ? played.refusal : ['✅ Used for ', bold(prompt.label), '.'] } };
}
