import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/support/time.js';
import { openRoom, until } from '../support/room.js';

const isEdit = ({ method, path }) => method === 'PATCH' && !path.includes('@me');

async function lobby() {
  const room = await openRoom();
  const board = await room.lobby([room.ann]);
  const { engine } = room.bot.parlor;
  const [{ id }] = await engine.running(room.server.id, room.channel.id);
  const row = () => room.store.sql.selectFrom('sessions').selectAll().executeTakeFirstOrThrow();
  const drawn = () => until(async () => (await row()).staleSince === null);
  await drawn();
  return { room, board, engine, id, row, drawn, edits: () => room.discord.requests.filter(isEdit) };
}

test('a burst of changes is one edit, through the token while it lasts and the channel after', async () => {
  const { room, engine, id, drawn, edits } = await lobby();
  await Promise.all(Array.from({ length: 5 }, () => engine.redraw([id])));
  await drawn();
  expect(edits().map(({ counted }) => counted)).toEqual([false]);
  await room.pass(15 * MINUTE);
  await until(() => edits().length === 2);
  expect(edits()[1].counted).toBe(true);
});

test('a reply that is overtaken by a later version leaves the board to be drawn again', async () => {
  const { room, board, engine, id, row, drawn, edits } = await lobby();
  const { version } = await row();
  await room.bob.press(board, 'Join');
  await drawn();
  board.edit({ embeds: [{ title: 'The older version' }] });
  await engine.boards.shown(id, version, {});
  await until(() => board.text.includes('Players (2)'));
  expect(edits()).toHaveLength(1);
});

test('a board whose edit failed is taken up again', async () => {
  const { room, engine, id, drawn } = await lobby();
  const stop = room.discord.intercept((request) => (isEdit(request) ? { status: 503 } : undefined));
  await engine.redraw([id]);
  await until(() => room.logs.some((line) => line.includes('could not be drawn')));
  stop();
  await room.pass(6 * SECOND);
  await drawn();
  expect(room.discord.requests.findLast(isEdit).status).toBe(200);
});

test('a deleted board is posted again, once', async () => {
  const { room, board, engine, id, drawn } = await lobby();
  board.delete();
  await Promise.all([engine.redraw([id]), engine.boards.post(id)]);
  await room.said(room.channel, 'Press Join');
  await drawn();
  expect(room.channel.messages).toHaveLength(1);
});
