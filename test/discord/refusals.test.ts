import { expect, test } from 'vitest';
import { systemClock } from '../../src/support/clock.js';
import { MINUTE, SECOND } from '../../src/support/time.js';
import { openRoom, picnic, until } from '../support/room.js';

const PICNIC = '/madlib start picnic';
const WHOLE = 'We packed **pie**, some **hats** and the **dog**.';
const isOpening = ({ path }) => path === '/users/@me/channels';
const isSend = ({ method, path }) => method === 'POST' && path.endsWith('/messages');
const open = (options) => openRoom({ stories: picnic, ...options });

/** Answers the first `times` matching requests with the fault, and lists them. */
function fail(room, matches, fault, times = Infinity) {
  const failed = [];
  room.discord.intercept((request) =>
    failed.length < times && matches(request) && failed.push(request) ? fault : undefined,
  );
  return failed;
}

async function playAlone(room, words = ['pie', 'hats', 'dog']) {
  for (const word of words) await room.answer(room.ann, word);
  return (await room.story()).text;
}

async function answerInChannel(player, prompt, word) {
  const { modal } = await player.press(prompt, 'Answer');
  await player.submit(modal, [word]);
}

test.each([
  ['opened', isOpening],
  ['sent', isSend],
])('a prompt whose DM cannot be %s for minutes moves to the channel, and DMs resume afterwards', async (_, matches) => {
  const room = await open();
  const failed = fail(room, matches, { retryAfter: 60 }, 1);
  await room.begin([room.ann], PICNIC);
  await answerInChannel(room.ann, await room.said(room.channel, /holding up my DMs.*food/is), 'pie');
  const second = await room.said(room.channel, /holding up my DMs.*noun/is);
  expect(room.discord.requests.filter(({ path }) => path === failed[0].path)).toHaveLength(1);
  await room.pass(MINUTE + SECOND);
  await answerInChannel(room.ann, second, 'hats');
  expect(await playAlone(room, ['dog'])).toContain(WHOLE);
});

test('a prompt that went out as its process died is not asked again in the channel while DMs cannot be opened', async () => {
  const room = await open();
  fail(room, isSend, { applied: true, wait: new Promise(() => {}) }, 1);
  await room.begin([room.ann], PICNIC);
  await room.nextPrompt(room.ann);
  await room.bot.stop();
  room.ann.type('pie');
  const refused = fail(room, isOpening, { retryAfter: 8 }, 1);
  await room.startBot();
  await until(() => refused[0]?.status);
  await room.heartbeats();
  room.clock.skip(8 * SECOND);
  expect((await room.said(room.channel, /1 of 3|holding up/)).text).not.toContain('holding up');
  expect(await playAlone(room, ['hats', 'dog'])).toContain(WHOLE);
  expect(room.ann.read().filter(({ text }) => text.startsWith('Food'))).toHaveLength(1);
});

test('an opening that is never answered holds up neither its prompt nor the next opening', async () => {
  const room = await open();
  fail(room, (request) => isOpening(request) && request.body.recipient_id === room.ann.id, {
    wait: new Promise(() => {}),
  });
  await room.begin([room.ann], PICNIC);
  await room.begin([room.bob], PICNIC);
  await room.nextPrompt(room.bob);
  await room.said(room.channel, 'holding up my DMs');
});

test('hundreds of messages to limited channels hold up no other, nor a shutdown, and each waits its time', async () => {
  const room = await open();
  const lobby = await room.lobby([room.ann], PICNIC);
  const channels = Array.from({ length: 210 }, () => room.server.addChannel('limited'));
  const paths = new Set(channels.map(({ id }) => `/channels/${id}/messages`));
  const failed = fail(room, ({ path }) => paths.has(path), { retryAfter: 300 });
  await room.store.transact(async (tx) => {
    for (const { id } of channels)
      await room.bot.parlor.engine.messages.post(tx, room.server.id, id, { message: { text: 'Hi' } });
  });
  await room.ann.press(lobby, 'Start');
  expect(await playAlone(room)).toContain(WHOLE);
  await until(() => failed.length >= 210);
  await room.bot.stop();
  await room.startBot();
  await room.heartbeats();
  expect(failed).toHaveLength(210);
  paths.clear();
  room.clock.skip(5 * MINUTE);
  await until(() => channels.every(({ messages }) => messages.length === 1));
});

test.each([
  ['the global limit', { retryAfter: 60, scope: 'global' }],
  ['a 429 with no JSON', { status: 429, html: true }],
])('%s stops every request with the token until it is over, and no prompt moves', async (_, fault) => {
  const room = await open();
  const failed = fail(room, isOpening, fault, 1);
  await room.begin([room.ann], PICNIC);
  await until(() => room.logs.some((line) => line.includes('makes Parlor wait')));
  await room.begin([room.bob], PICNIC);
  await room.heartbeats();
  expect(room.discord.requests.findLast(({ counted }) => counted)).toBe(failed[0]);
  room.clock.skip(MINUTE);
  await room.nextPrompt(room.bob);
  expect(await playAlone(room)).toContain(WHOLE);
});

test('a long limit on an interaction’s token does not hold its board up', async () => {
  const room = await open();
  const board = await room.begin([room.ann], PICNIC);
  const failed = fail(room, ({ path }) => path.startsWith('/webhooks/'), { retryAfter: 600 });
  await room.answer(room.ann, 'pie');
  await until(() => board.text.includes('1 of 3'));
  await room.answer(room.ann, 'hats');
  await until(() => board.text.includes('2 of 3'));
  expect(failed).toHaveLength(1);
});

test('a board too old to edit is posted again, and the new one is edited', async () => {
  const room = await open();
  const board = await room.begin([room.ann], PICNIC);
  fail(room, ({ path }) => path.startsWith('/webhooks/'), { code: 50027 });
  fail(room, ({ path }) => path.endsWith(board.id), { code: 30046, retryAfter: 600 });
  await room.answer(room.ann, 'pie');
  const next = await room.said(room.channel, '1 of 3');
  await room.answer(room.ann, 'hats');
  await until(() => next.text.includes('2 of 3'));
});

test.each([
  { status: 401 },
  { status: 403, code: 40333 },
  { status: 403, html: true },
  { status: 404 },
  { status: 408, html: true },
])('a passing %j loses no prompt and no story', async (fault) => {
  const room = await open();
  fail(room, isSend, fault, 1);
  fail(room, (request) => isSend(request) && request.path.includes(room.channel.id), fault, 1);
  await room.begin([room.ann], PICNIC);
  expect(await playAlone(room)).toContain(WHOLE);
});

test('a token that has died is checked a few times, and then ends the bot', async () => {
  const room = await open();
  const failed = fail(room, ({ counted }) => counted, { status: 401 });
  await room.begin([room.ann], PICNIC);
  expect((await room.bot.failure).message).toContain('Discord rejected DISCORD_TOKEN');
  expect(failed.length).toBeLessThan(10);
});

test('a proxy that refuses everything is not sent enough to get the address banned', async () => {
  const room = await open({ env: { DISCORD_REQUESTS_PER_SECOND: '100' } });
  const failed = fail(room, isSend, { status: 403, html: true });
  await room.store.transact(async (tx) => {
    for (let count = 0; count < 300; count++)
      await room.bot.parlor.engine.messages.post(tx, room.server.id, room.server.addChannel('c').id, {
        message: { text: 'Hi' },
      });
  });
  await until(() => room.logs.some((line) => line.includes('makes Parlor wait')));
  await room.heartbeats(15);
  expect(failed.length).toBeLessThanOrEqual(200);
});

test('a reply that needs the history is sent as a plain message', async () => {
  const room = await open();
  const failed = fail(room, (request) => isSend(request) && request.body.message_reference, { code: 160002 });
  room.ann.closeDms();
  await room.begin([room.ann], PICNIC);
  await room.said(room.channel, 'press Answer');
  expect(failed).toHaveLength(1);
});

test('a large lobby’s DMs are opened as it fills, evenly spaced, so that its prompts go at once', async () => {
  const room = await openRoom({
    env: { DISCORD_REQUESTS_PER_SECOND: '50' },
    stories: { 'many.txt': '{noun} '.repeat(25) },
  });
  // Its pauses are what is tested.
  room.clock.sleep = systemClock.sleep;
  const times = [];
  room.discord.intercept((request) => void (isOpening(request) && times.push(performance.now())));
  const crowd = Array.from({ length: 25 }, () => room.server.addPerson('Stranger'));
  const board = await room.lobby(crowd, '/madlib start many mode:blitz');
  await until(() => times.length === 25);
  expect(times.at(-1) - times[0]).toBeGreaterThan(2 * SECOND);
  await crowd[0].press(board, 'Start');
  await Promise.all(crowd.map((player) => room.nextPrompt(player)));
  expect(times).toHaveLength(25);
});

test('a prompt that moves to the channel after an outage still has its time', async () => {
  const room = await open();
  room.ann.closeDms();
  const stop = room.discord.intercept((request) => (isSend(request) ? { status: 503 } : undefined));
  await room.begin([room.ann], PICNIC);
  await until(() => room.logs.some((line) => line.includes('not sent')));
  room.clock.skip(30 * MINUTE);
  stop();
  await room.said(room.channel, 'press Answer');
  await room.heartbeats();
  expect(await room.store.sql.selectFrom('prompts').select('closed').execute()).toEqual([{ closed: null }]);
});

test('a prompt whose reply was lost stays in the DMs, although its retry meets a long limit', async () => {
  const room = await open();
  const faults = [{ status: 502, applied: true }, { retryAfter: 30 }];
  room.discord.intercept((request) => (isSend(request) ? faults.shift() : undefined));
  const board = await room.begin([room.ann], PICNIC);
  await until(() => room.logs.some((line) => line.includes('"retryAfter":30000')));
  await room.heartbeats();
  room.clock.skip(31 * SECOND);
  await room.settled();
  expect(room.channel.messages).toEqual([board]);
  expect(room.ann.dm.messages).toHaveLength(1);
});

test.each(['user', 'global'])('a prompt that met a short %s limit and then a long one does move', async (scope) => {
  const room = await open();
  const faults = [{ retryAfter: 0.1, scope }, { retryAfter: 60 }];
  room.discord.intercept((request) => (isSend(request) ? faults.shift() : undefined));
  await room.begin([room.ann], PICNIC);
  await room.said(room.channel, 'holding up my DMs');
});
