import type { About, Effects, Keepsake, Lesson } from '../games/contract.js';
import type { Message } from '../games/kit/message.js';
import { listed, mention, paragraphs, small } from '../games/kit/text.js';
import { insertAuthor, insertStory } from '../store/queries/history.js';
import { removeKnowledge, writeKnowledge } from '../store/queries/knowledge.js';
import { addResult } from '../store/queries/scores.js';
import type { SessionRow } from '../store/schema.js';
import type { Tx } from '../store/store.js';
import { inChannelOf, post, postNote, underBoard } from './letters.js';
import { askPrompt } from './prompts.js';
import { inWallTime } from './rules.js';
import type { World } from './world.js';

/** Saves what a step sends and what it leaves behind, in the step's own transaction. */
export async function saveEffects(
  world: World,
  tx: Tx,
  session: SessionRow,
  about: About,
  effects: Effects,
): Promise<void> {
  const { server, game } = session;
  for (const { player, text } of effects.notes ?? []) {
    await postNote(world, tx, session, player, inWallTime({ text }, session).text ?? '');
  }
  for (const prompt of effects.ask ?? []) {
    if (!about.players.includes(prompt.player.id)) throw new Error(`${game} asked someone who has not joined.`);
    await askPrompt(world, tx, session, about.title, prompt);
  }
  for (const message of effects.posts ?? []) {
    const letter = { message: inWallTime(message, session) };
    await post(world, tx, inChannelOf(session), underBoard(session, letter));
  }
  if (effects.keepsake) await keep(world, tx, session, effects.keepsake);
  if (effects.afterword) await post(world, tx, inChannelOf(session), { message: effects.afterword });
  for (const { player, won, points } of effects.results ?? []) {
    await addResult(tx, { server, game, player: player.id, name: player.name, won: Number(won), points });
  }
  for (const lesson of effects.lessons ?? []) await learn(tx, session, lesson);
}

export function storyMessage({ title, text, players }: Keepsake): Message {
  const credits = players.length > 0 && small(['Played by ', listed(players.map(mention))]);
  return { title, text: paragraphs(text, credits), tone: 'done' };
}

async function keep(world: World, tx: Tx, session: SessionRow, keepsake: Keepsake): Promise<void> {
  const { id, server, channel, game } = session;
  const { title, source } = keepsake;
  await insertStory(tx, {
    id,
    server,
    channel,
    game,
    source,
    title,
    body: JSON.stringify(keepsake),
    toldAt: session.changedAt,
  });
  const named = [...keepsake.players, ...keepsake.answers.flatMap(({ by }) => by ?? [])].map((player) => player.id);
  for (const player of new Set([...named, keepsake.author])) if (player) await insertAuthor(tx, { story: id, player });
  const message = { ...storyMessage(keepsake), controls: world.underStory.controls(id) };
  await post(
    world,
    tx,
    { ...inChannelOf(session), kind: 'story' },
    { message, address: { to: 'panel', name: world.underStory.name } },
  );
}

async function learn(tx: Tx, { server, game }: SessionRow, { key, value, by }: Lesson): Promise<void> {
  if (value === undefined) await removeKnowledge(tx, { server, game, key });
  else await writeKnowledge(tx, { server, game, key, value: JSON.stringify(value), player: by ?? null });
}
