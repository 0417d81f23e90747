import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { enqueue, inChannelOf } from '../../src/engine/delivery/enqueue.js';
import { MINUTE, SECOND } from '../../src/support/time.js';
import { databases } from '../support/databases.js';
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

test('a board with no token is drawn although another server keeps the budget busy', async () => {
  const room = await openRoom({ env: { DISCORD_REQUESTS_PER_SECOND: '10' } });
  const board = await room.begin([room.ann], '/madlib start zoo timer:86400');
  await room.nextPrompt(room.ann);
  await room.pass(15 * MINUTE);
  const { engine } = room.bot.parlor;
  const loud = room.discord.addServer('Loud');
  const noise = setInterval(() => loud.addPerson('Lou').type('hi'), 100);
  onTestFinished(() => clearInterval(noise));
  await until(() => engine.services.transport.room() <= 0);
  room.ann.type('pie');
  await until(() => board.text.includes('1 of'));
  clearInterval(noise);
});

test('a deleted board is posted again, once', async () => {
  const { room, board, engine, id, drawn } = await lobby();
  board.delete();
  await Promise.all([engine.redraw([id]), engine.boards.post(id)]);
  await room.said(room.channel, 'Press Join');
  await drawn();
  expect(room.channel.messages).toHaveLength(1);
});

describe.each(databases)('at a new round, on %s', (database) => {
  /** A night is about to start, with `chatter` messages below its board. */
  async function beforeRound(chatter) {
    const room = await openRoom({ database });
    const first = await room.lobby([room.ann, room.bob], '/night start');
    for (let count = 0; count < chatter; count++) room.bob.type('hello', { channel: room.channel });
    return { room, first };
  }

  test('a board that is still in view stays where it is', async () => {
    const { room, first } = await beforeRound(2);
    const sent = [];
    room.bot.parlor.engine.services.signals.on('sent', (kind) => sent.push(kind));
    await room.ann.press(first, 'Start');
    await room.nextPrompt(room.bob);
    await room.settled();
    expect(room.channel.messages.filter(({ author }) => author.bot).map(({ id }) => id)).toEqual([first.id]);
    expect(sent).not.toContain('board');
  });

  test('a buried board is posted again, and a late reply to the old one does not bring it back', async () => {
    const { room, first } = await beforeRound(3);
    await room.ann.press(first, 'Start');
    await until(() => !room.channel.messages.includes(first));
    const board = await room.board('Round 1 of 5');
    expect(room.channel.messages.at(-1)).toBe(board);
    const { engine } = room.bot.parlor;
    const [{ id }] = await engine.running(room.server.id, room.channel.id);
    await engine.boards.shown(id, 0, { boardMessage: first.id, boardToken: 'old', boardTokenAt: room.clock.now() });
    await room.ann.run(room.channel, '/game stop');
    await until(() => board.text.includes('stopped this game'));
    expect(room.discord.requests.filter(({ path }) => path.includes('/old/'))).toEqual([]);
  });

  test('the others still get the news that waits with a board when a player is erased', async () => {
    const room = await openRoom({ database });
    const { ann, bob, cat, channel } = room;
    const first = await room.lobby([ann, bob, cat], '/night start');
    const { services } = room.bot.parlor.engine;
    const session = await room.store.sql.selectFrom('sessions').selectAll().executeTakeFirstOrThrow();
    const body = {
      message: { text: `${cat.id} wrote quux` },
      replaces: { board: first.id, ifBuried: false },
      news: { text: 'Round two!', readers: [bob, cat].map(({ id }) => ({ player: { id, name: 'Someone' } })) },
    };
    const fields = { ...inChannelOf(session), kind: 'board', dueAt: room.clock.now() + MINUTE };
    await room.store.transact((tx) => enqueue(services, tx, fields, body));
    await cat.press((await cat.run(channel, '/privacy delete')).message, 'Delete');
    room.clock.skip(MINUTE);
    await until(() => bob.read().some(({ text }) => text.includes('Round two!')));
    await room.board('Players (2)');
    expect(cat.read()).toEqual([]);
    expect(JSON.stringify(room.discord.requests.map(({ body }) => body))).not.toContain('quux');
  });

  test('the old board will do if Discord refuses the new one', async () => {
    const { room, first } = await beforeRound(3);
    const posts = `/channels/${room.channel.id}/messages`;
    room.discord.intercept(({ method, path }) =>
      method === 'POST' && path.endsWith(posts) ? { code: 200000 } : undefined,
    );
    await room.ann.press(first, 'Start');
    await until(() => room.logs.some((line) => line.includes('was not sent')));
    await room.settled();
    expect(await room.board('Round 1 of 5')).toBe(first);
  });
});

test('a game that changes before its first reply has arrived still has one board', async () => {
  const room = await openRoom();
  const { engine } = room.bot.parlor;
  const stop = room.discord.intercept(async ({ path }) => {
    if (!path.endsWith('/callback')) return undefined;
    stop();
    const [{ id }] = await engine.running(room.server.id, room.channel.id);
    await engine.redraw([id]);
    await sleep(1.2 * SECOND);
    return undefined;
  });
  await room.lobby([room.ann]);
  await room.heartbeats(1);
  expect(room.channel.messages).toHaveLength(1);
});

test('a ballot that takes the place of a board does not wait for spare budget', async () => {
  const room = await openRoom({
    stories: { 'meals/lunch.txt': 'We ate {food}.' },
    env: { DISCORD_REQUESTS_PER_SECOND: '20' },
  });
  const { ann, bob, cat, server, discord } = room;
  const board = await room.begin([ann, bob, cat], '/night start pack:meals');
  await room.answer(ann, 'pie');
  await room.answer(bob, 'soup');

  // Slow messages to other channels keep half of the budget in use, and the board has no token to be drawn with.
  const others = Array.from({ length: 10 }, (_, index) => server.addChannel(`busy-${index}`));
  const isSlow = ({ path }) => others.some(({ id }) => path.includes(id));
  const wait = new Promise((resolve) => onTestFinished(resolve));
  discord.intercept((request) =>
    isSlow(request) ? { wait } : request.path.startsWith('/webhooks/') && { code: 50027 },
  );
  const { messages } = room.bot.parlor.engine;
  for (const { id } of others)
    await room.store.transact((tx) => messages.post(tx, server.id, id, { message: { text: 'Hello' } }));
  await until(() => discord.requests.filter(isSlow).length === others.length);

  await room.answer(cat, 'jelly');
  await until(() => board.labels.includes('jelly'), 12_000);
  expect(others.flatMap((channel) => channel.messages)).toEqual([]);
});
