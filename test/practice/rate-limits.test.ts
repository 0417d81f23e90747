import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { logIn, smallWorld } from './client.js';

const hi = { content: 'hi' };
/** Windows so long that none ends during a test, however busy the machine. */
const LONG = { windowScale: 100 };

const routes = {
  send: ({ channel }) => ['POST', `/channels/${channel.id}/messages`, hi],
  edit: ({ channel }, nth) => ['PATCH', `/channels/${channel.id}/messages/${nth + 1}`, hi],
  delete: ({ channel }, nth) => ['DELETE', `/channels/${channel.id}/messages/${nth + 1}`],
  webhook: (_, nth) => (nth % 2 ? ['POST', '/webhooks/1/t', hi] : ['PATCH', '/webhooks/1/t/messages/@original', hi]),
  'open-dm': ({ ann }) => ['POST', '/users/@me/channels', { recipient_id: ann.id }],
};

test.each([
  ['send', 5, 5],
  ['edit', 5, 5],
  ['delete', 5, 1],
  ['webhook', 5, 2],
  ['open-dm', 25, 5],
])('the %s bucket holds %i requests for %i s, refused ones included', async (bucket, size, seconds) => {
  const world = await smallWorld(LONG);
  for (let nth = 0; nth < size; nth++) {
    expect((await world.call(...routes[bucket](world, nth))).headers).toMatchObject({
      'x-ratelimit-bucket': bucket,
      'x-ratelimit-limit': String(size),
      'x-ratelimit-remaining': String(size - nth - 1),
    });
  }
  const before = world.discord.counts;
  const { status, headers, body } = await world.call(...routes[bucket](world, size));
  expect([status, headers['x-ratelimit-scope'], body.global]).toEqual([429, 'user', false]);
  for (const wait of [body.retry_after, headers['x-ratelimit-reset-after']])
    expect(wait / LONG.windowScale).toBeCloseTo(seconds, 0);
  expect(world.discord.counts).toMatchObject({ rateLimited: 1, invalid: before.invalid + 1 });
});

test('the limits are real by default, and one channel’s sends hold up nothing else', async () => {
  const { post, call, channel, ann } = await smallWorld({ windowScale: undefined });
  const { headers, body } = await post(hi);
  expect(Number(headers['x-ratelimit-reset-after'])).toBeCloseTo(5, 0);
  for (let count = 0; count < 5; count++) await post(hi);
  expect(channel.messages).toHaveLength(5);
  expect((await post(hi, ann.dm)).status).toBe(200);
  expect((await call('PATCH', `/channels/${channel.id}/messages/${body.id}`, hi)).status).toBe(200);
});

test('discord.js follows the headers, and waits instead of being refused', async () => {
  const { discord, channel } = await smallWorld({ windowScale: 0.1 });
  const games = (await logIn(discord)).channels.cache.get(channel.id);
  for (let count = 0; count < 6; count++) await games.send('hi');
  expect(channel.messages[5].postedAt - channel.messages[0].postedAt).toBeGreaterThan(400);
  expect(discord.counts.rateLimited).toBe(0);
});

/** Resolves to the opcode that answers an IDENTIFY. */
async function identify(discord, shard) {
  const socket = new WebSocket(discord.state.origin.replace('http', 'ws'));
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 0, shard: [shard, 4] } }));
  return JSON.parse((await once(socket, 'message'))[0]).op;
}

test.each([
  [undefined, [0, 9, 9]],
  [2, [0, 0, 9]],
])('with a max_concurrency of %s, three IDENTIFYs get opcodes %j', async (maxConcurrency, opcodes) => {
  const { discord, call } = await smallWorld({ ...LONG, maxConcurrency });
  expect((await call('GET', '/gateway/bot')).body.session_start_limit.max_concurrency).toBe(maxConcurrency ?? 1);
  expect([await identify(discord, 0), await identify(discord, 1), await identify(discord, 2)]).toEqual(opcodes);
  expect(discord.gateway.earlyIdentifies).toBe(opcodes.filter(Boolean).length);
});

test('an IDENTIFY is taken again once the window has passed', async () => {
  const { discord } = await smallWorld({ windowScale: 0.02 });
  await identify(discord, 0);
  await expect.poll(() => identify(discord, 1)).toBe(0);
});
