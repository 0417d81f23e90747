import { createServer } from 'node:http';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../src/discord/connection.js';
import { DiscordTransport } from '../../src/discord/transport.js';
import { systemClock } from '../../src/support/clock.js';
import { HOUR } from '../../src/support/time.js';
import { listen } from '../hosting/helpers.js';
import { openRoom, picnic, until } from '../support/room.js';

const PICNIC = '/madlib start picnic';

test('boards that have spent a busy channel’s edits do not delay its story', async () => {
  const room = await openRoom({ stories: picnic, discord: { windowScale: 1 } });
  const { ann, bob, cat, mod, channel, discord } = room;
  discord.intercept(({ path }) => (path.startsWith('/webhooks/') ? { code: 50027 } : undefined));
  const edits = () => discord.requests.filter(({ method, path }) => method === 'PATCH' && path.includes(channel.id));
  for (const player of [ann, bob, cat, mod]) await room.begin([player], PICNIC);
  for (const word of ['pie', 'hats']) {
    const before = edits().length;
    for (const player of [ann, bob, cat, mod]) await room.answer(player, word);
    await until(() => edits().length >= Math.min(5, before + 4));
  }
  await room.answer(ann, 'dog');
  await room.story();
  expect(edits()).toHaveLength(5);
  await until(() => channel.messages[0].text.includes('finished'));
  expect(discord.requests.filter(({ status }) => status === 429)).toEqual([]);
});

test('a message of more parts than a bucket holds arrives whole, although the clock is set back meanwhile', async () => {
  const room = await openRoom({ discord: { windowScale: 0.2 } });
  const { channel, discord } = room;
  const message = { title: 'Long', text: 'And so on. '.repeat(3000) };
  await room.store.transact((tx) => room.bot.parlor.engine.messages.post(tx, room.server.id, channel.id, { message }));
  await until(() => channel.messages.length >= 5);
  // Only the machine's clock moves, and not the local Discord's.
  const { now } = Date;
  const setBack = vi.spyOn(Date, 'now').mockImplementation(() => now() - HOUR);
  discord.state.now = now;
  onTestFinished(() => setBack.mockRestore());
  await room.settled();
  expect(
    channel.messages
      .map(({ text }) => text)
      .join(' ')
      .match(/so\son/g),
  ).toHaveLength(3000);
  expect(discord.requests.filter(({ path }) => path.includes(channel.id))).toHaveLength(channel.messages.length);
});

/** A Discord that counts every request in a channel against one bucket, which the local one does not. */
async function oneBucket(limit, requestsPerSecond) {
  let remaining = limit;
  const server = createServer((_, response) => {
    const headers = { bucket: 'all', limit, remaining: --remaining, 'reset-after': 5 };
    for (const [name, value] of Object.entries(headers)) response.setHeader(`x-ratelimit-${name}`, value);
    response.writeHead(200, { 'content-type': 'application/json' }).end('{"id":"1586012982997942273"}');
  });
  const settings = { token: 'made-up', apiUrl: `http://127.0.0.1:${await listen(server)}/api`, requestsPerSecond };
  return new DiscordTransport(new Connection(settings, systemClock, pino({ level: 'silent' })), systemClock);
}

test.each([
  ['a bucket that they share with messages', 5, 1000],
  ['the budget', 1000, 6],
])('boards, ticks and deletions leave three messages’ worth of %s', async (_, limit, requestsPerSecond) => {
  const transport = await oneBucket(limit, requestsPerSecond);
  const [channel, id] = ['1586012982997942272', '1586012982997942273'];
  const outgoing = { message: { text: 'Hello' } };
  const changes = [];
  for (let round = 0; round < 3; round++) {
    changes.push(await transport.drawBoard({ channel, message: id, token: null, tokenAt: 0 }, outgoing, 'spare'));
    changes.push(await transport.edit({ channel, id }, outgoing, 'spare'));
    changes.push(await transport.remove({ channel, id }, 'spare'));
  }
  expect(changes[0]).toEqual({ message: id });
  expect(changes.filter(({ keptBack }) => !keptBack).length).toBeLessThanOrEqual(3);
  expect(transport.room()).toBeGreaterThanOrEqual(3);
  for (const nonce of 'abc')
    expect(await transport.send({ ...outgoing, to: { channel }, nonce })).toEqual({ channel, messages: [id] });
});

test.each([
  ['a bucket that they share with messages', 5, 1000, 2],
  ['the line for the budget', 1000, 2, 3],
])('boards that are needed do not fill %s', async (_, limit, requestsPerSecond, drawn) => {
  const transport = await oneBucket(limit, requestsPerSecond);
  const draw = (index) => {
    const channel = `158601298299794227${limit === 5 ? 0 : index}`;
    const board = { channel, message: '1586012982997942273', token: null, tokenAt: 0 };
    return transport.drawBoard(board, { message: { text: 'Hello' } }, 'needed');
  };
  const results = await Promise.all(Array.from({ length: 8 }, (_, index) => draw(index)));
  expect(results.filter(({ failure }) => !failure)).toHaveLength(drawn);
});
