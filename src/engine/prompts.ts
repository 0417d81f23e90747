import type { Closing, ClosingReason, Prompt } from '../games/contract.js';
import type { Button, Form, Message } from '../games/kit/message.js';
import type { Player } from '../games/kit/player.js';
import { bold, lines, mention, small, type Text } from '../games/kit/text.js';
import { withdrawPrompt } from '../store/queries/outbox.js';
import { closePrompt, insertPrompt, type PromptKey } from '../store/queries/prompts.js';
import type { PromptRow, SessionRow } from '../store/schema.js';
import type { Tx } from '../store/store.js';
import { inChannelOf, inDmsOf, post, toChannel, toPlayer, underBoard } from './letters.js';
import { inWallTime } from './rules.js';
import type { World } from './world.js';

/** The id of the button, and of its form, by which a prompt is answered in the channel. */
export const ANSWER = 'answer';
const answerButton: Button = { id: ANSWER, label: 'Answer', emoji: '✏️', style: 'primary' };

const CLOSED: Record<ClosingReason, { mark: string; explanation: string }> = {
  answered: { mark: '✅', explanation: 'That one is already answered.' },
  chosen: { mark: '🎲 I chose', explanation: 'I already chose a word for that one.' },
  passed: { mark: '⏭️ You passed.', explanation: 'You passed on that one.' },
  late: {
    mark: '⌛ Time ran out.',
    explanation: 'Time ran out on that one before your answer arrived, so it did not count.',
  },
  skipped: { mark: '⏭️ This turn was skipped.', explanation: 'That turn was skipped, so your answer did not count.' },
  left: { mark: '👋 You left the game.', explanation: 'You have left that game.' },
  over: { mark: 'This one is no longer needed.', explanation: 'That game has moved on without this one.' },
};

export function whyClosed(prompt: PromptRow): string {
  return CLOSED[prompt.closed as ClosingReason].explanation;
}

export function answerForm(prompt: PromptRow): Form {
  return { id: ANSWER, title: 'Your turn', fields: [{ label: prompt.label, hint: prompt.hint }] };
}

/** What a closed prompt turns into. In the channel that must not give the answer away. */
export function closedPrompt(prompt: PromptRow, words?: string): Message {
  const reason = prompt.closed as ClosingReason;
  const done = reason === 'answered' || reason === 'chosen';
  const { mark } = CLOSED[reason];
  const shown: Text =
    prompt.via === 'dm' && words !== undefined ? [mark, ' ', bold(words)] : done ? '✅ Answered.' : mark;
  return { title: prompt.label, text: shown, tone: done ? 'done' : 'off' };
}

export async function askPrompt(
  world: World,
  tx: Tx,
  session: SessionRow,
  title: string,
  prompt: Prompt,
): Promise<void> {
  const { id, player, label, hint } = prompt;
  const [row] = await insertPrompt(tx, { session: session.id, id, player: player.id, label, hint });
  const link = { jump: 'Go to the channel', server: session.server, to: session.channel };
  const where = small([title, ' in ', session.serverName, ' · ', link]);
  const message = inWallTime({ ...prompt.message, text: lines(prompt.message.text, where) }, session);
  if (row?.via === 'channel') return askInChannel(world, tx, session, id, player, message);
  const address = { to: 'prompt', session: session.id, prompt: id } as const;
  const byDm = { ...message, footer: 'Type your answer. To fix a typo, edit your message.' };
  await post(
    world,
    tx,
    { ...inDmsOf(player.id, session), kind: 'prompt', prompt: id },
    { message: byDm, address, player },
  );
}

export function askInChannel(
  world: World,
  tx: Tx,
  session: SessionRow,
  prompt: number,
  player: Player,
  asked: Message,
): Promise<void> {
  const [firstRow = [], ...otherRows] = asked.controls ?? [];
  const message: Message = {
    ...asked,
    lead: [mention(player), ', your turn! I cannot DM you, so press Answer.'],
    pings: [player.id],
    footer: 'Nobody sees your answer until the end.',
    controls: [[answerButton, ...firstRow], ...otherRows],
  };
  const letter = underBoard(session, { message, address: { to: 'prompt', session: session.id, prompt } });
  return post(world, tx, { ...inChannelOf(session), kind: 'prompt', prompt }, letter);
}

/** Returns the prompt as it now stands. `answerMessage` is the DM that answered it. */
export async function settlePrompt(
  tx: Tx,
  session: SessionRow,
  { id, reason }: Closing,
  answerMessage: string | null,
): Promise<PromptRow | undefined> {
  const key: PromptKey = { session: session.id, id };
  const [prompt] = await closePrompt(tx, { ...key, closed: reason, answerMessage });
  if (prompt?.message === null) {
    await withdrawPrompt(
      tx,
      prompt.via === 'dm' ? toPlayer(prompt.player) : toChannel(session.channel),
      session.id,
      id,
    );
  }
  return prompt;
}

/** Once `tx` commits, ticks a closed prompt off in the DMs, or clears it out of the channel. */
export function tidyPrompt(world: World, tx: Tx, prompt: PromptRow, words?: string): void {
  const { channel, message } = prompt;
  if (channel === null || message === null) return;
  tx.afterCommit(() =>
    world.signals.emit('closed', channel, message, prompt.via === 'dm' ? closedPrompt(prompt, words) : null),
  );
}
