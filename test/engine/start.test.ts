import { describe, expect, test } from 'vitest';
import { parseSettings } from '../../src/support/config.js';
import { runParlor, spawnParlor } from '../support/parlor.js';
import { openRoom, Room, until } from '../support/room.js';
import { scratch } from '../support/scratch.js';

test('reads a Windows .env, reports a broken story, logs the invite link, and stops on SIGTERM', async () => {
  const room = await Room.prepare({ stories: { 'good.txt': 'A {noun}.', 'bad.txt': 'Fine {noun}.\nNot {fine.' } });
  const lines = Object.entries(room.env).map(([name, value]) => `${name}=${value}\r\n`);
  const bot = spawnParlor(['start'], { cwd: scratch({ '.env': Buffer.from(`\ufeff${lines.join('')}`, 'utf16le') }) });
  await until(() => bot.stdout.includes('ready'));
  expect(bot.stdout).toContain(
    `client_id=${room.discord.bot.id}&scope=bot+applications.commands&permissions=274878024704`,
  );
  expect(bot.stdout).toContain('bad.txt:2:5');
  await room.lobby([room.ann], '/madlib start good');

  bot.child.kill('SIGTERM');
  expect(await bot.exited).toBe(0);
  expect(bot.stdout + bot.stderr).not.toContain(room.discord.token);
});

test.each([
  [{ DISCORD_TOKEN: 'wrong' }, /^Discord rejected DISCORD_TOKEN.*Reset Token.*\n$/],
  [{ DISCORD_TOKEN: '', NODE_ENV: 'production' }, /^DISCORD_TOKEN is not set.*\.env.*\n$/],
])('with %j, says what to do and fails', async (env, message) => {
  const room = await Room.prepare();
  expect(await runParlor(['start'], { env: { ...room.env, ...env } })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
});

test('keeps trying while Discord cannot be reached, and still stops promptly', async () => {
  const room = await Room.prepare();
  room.discord.intercept(() => ({ retryAfter: 3600 }));
  const bot = spawnParlor(['start'], { env: room.env });
  await until(() => bot.stdout.includes('Cannot reach Discord'));
  bot.child.kill('SIGTERM');
  expect(await bot.exited).toBe(0);
  expect(room.discord.requests).toHaveLength(1);
});

test('starts once Discord is back, whatever it answered meanwhile', async () => {
  const room = await Room.prepare();
  const faults = [{ status: 401 }, { status: 403, html: true }, { status: 404 }, { retryAfter: 0.1 }, { drop: true }];
  room.discord.intercept(({ path }) => (path === '/gateway/bot' ? faults.shift() : undefined));
  await room.startBot();
  expect(faults).toEqual([]);
  await room.lobby([room.ann]);
});

test('starts although the gateway turns its first connections away, and logs in once', async () => {
  const room = await Room.prepare();
  const { http } = room.discord;
  const [accept] = http.listeners('upgrade');
  let refusals = 2;
  http.removeAllListeners('upgrade').on('upgrade', (request, socket, head) => {
    if (refusals-- > 0) socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    else accept(request, socket, head);
  });
  await room.startBot();
  await room.lobby([room.ann]);
  expect(room.discord.gateway.connectedShards).toEqual([0]);
});

test('registers its commands only when they differ, and is quiet on joining a server', async () => {
  const room = await openRoom();
  const puts = () => room.discord.requests.filter(({ method }) => method === 'PUT').length;
  await room.bot.stop();
  await room.startBot();
  expect(puts()).toBe(1);
  await room.bot.stop();
  room.discord.commands[0].description = 'Out of date';
  await room.startBot();
  expect(puts()).toBe(2);

  const channel = room.discord.addServer('New').addChannel('general');
  await until(async () => (await room.store.sql.selectFrom('servers').selectAll().execute()).length === 2);
  expect(channel.messages).toEqual([]);
});

test('registers before it logs in, and keeps an Entry Point command', async () => {
  const room = await Room.prepare();
  const { discord } = room;
  discord.addEntryPoint();
  const connectedAtPut = [];
  discord.intercept(({ method }) => void (method === 'PUT' && connectedAtPut.push(discord.gateway.connectedShards)));
  await (await room.startBot()).stop();
  await room.startBot();
  expect(connectedAtPut).toEqual([[]]);
  expect(discord.requests.find(({ method }) => method === 'PUT').body.filter(({ type }) => type === 4)).toHaveLength(1);
  await room.lobby([room.ann]);
});

test('runs although its commands cannot be registered, and registers them when it may', async () => {
  const room = await Room.prepare();
  const stop = room.discord.intercept(({ method }) => (method === 'PUT' ? { retryAfter: 600 } : undefined));
  await room.startBot();
  expect(room.logs.join()).toContain('Could not register the slash commands');
  stop();
  room.clock.skip(601_000);
  await until(() => room.discord.commands.length > 0);
});

test('gives up when Discord closes the gateway for good', async () => {
  const room = await openRoom();
  room.discord.gateway.closeWith(4004);
  expect((await room.bot.failure).message).toContain('DISCORD_TOKEN');
});

describe('settings', () => {
  test.each([
    ['HTTP_PORT', '80a'],
    ['SHARD_IDS', '0;1'],
    ['SHARD_COUNT', '0'],
    ['LOG_LEVEL', 'loud'],
    ['DATABASE_URL', 'mysql://db/parlor'],
    ['DISCORD_API_URL', 'localhost'],
    ['DISCORD_TOKEN', 'your token here'],
  ])('%s=%s is refused by name', (name, value) =>
    expect(() => parseSettings({ [name]: value })).toThrow(new RegExp(`^${name} must`)),
  );

  test('are taken as people write them', () => {
    const env = {
      DISCORD_TOKEN: 'Bot abc ',
      DATABASE_URL: '',
      DISCORD_API_URL: 'http://127.0.0.1:1/api/v10/',
      SHARD_IDS: '0, 2',
      LOG_LEVEL: 'WARN',
    };
    expect(parseSettings(env)).toMatchObject({
      token: 'abc',
      databaseUrl: 'parlor.db',
      apiUrl: 'http://127.0.0.1:1/api',
      shardIds: [0, 2],
      logLevel: 'warn',
    });
  });
});
