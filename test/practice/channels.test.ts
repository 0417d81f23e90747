import { once } from 'node:events';
import { ChannelType, PermissionsBitField } from 'discord.js';
import { expect, test } from 'vitest';
import { logIn, option, smallWorld } from './client.js';

async function withBot() {
  const world = await smallWorld();
  const client = await logIn(world.discord);
  await client.application.commands.set([{ name: 'go', description: 'Go', options: [option(7, 'where')] }]);
  /** The interaction as it was on the wire. */
  async function run(channel, line = '/go') {
    await Promise.all([
      once(client, 'interactionCreate').then(([it]) => it.reply('Gone')),
      world.ann.run(channel, line),
    ]);
    return world.discord.gateway.events.findLast(({ name }) => name === 'INTERACTION_CREATE').data;
  }
  const codeOfPost = async (channel) => (await world.post({ content: 'hi' }, channel)).body.code ?? 'posted';
  return { ...world, client, run, codeOfPost };
}

const allows = (bits, permission) => new PermissionsBitField(BigInt(bits)).has(permission);

test.each([
  ['voice', ChannelType.GuildVoice],
  ['stage', ChannelType.GuildStageVoice],
])('the chat of a %s channel needs Connect', async (kind, type) => {
  const { server, run, codeOfPost } = await withBot();
  const chat = server.addChannel('lounge', { kind });
  expect(await codeOfPost(chat)).toBe('posted');
  chat.denyBot('Connect');
  const { channel, app_permissions } = await run(chat);
  expect([channel.type, allows(app_permissions, 'Connect')]).toEqual([type, false]);
  expect(await codeOfPost(chat)).toBe(50001);
});

test('a private thread needs membership or Manage Threads, and app_permissions do not tell', async () => {
  const { discord, channel, ann, client, run, codeOfPost } = await withBot();
  const thread = channel.addThread('secret', { private: true });
  await expect(ann.run(thread, '/go')).rejects.toThrow('cannot see');
  await run(channel);
  expect(client.channels.cache.has(thread.id)).toBe(false);
  thread.admit(ann);
  expect((await run(thread)).app_permissions).toBe((await run(channel)).app_permissions);
  expect(await codeOfPost(thread)).toBe(50001);
  thread.admit(discord.bot);
  expect(await codeOfPost(thread)).toBe('posted');
  thread.expel(discord.bot);
  expect(await codeOfPost(thread)).toBe(50001);
  channel.allowBot('ManageThreads');
  expect(await codeOfPost(thread)).toBe('posted');
});

test('a locked thread needs Manage Threads, for posts and edits, and stays locked', async () => {
  const { channel, ann, call, codeOfPost } = await withBot();
  const thread = channel.addThread('side');
  await codeOfPost(thread);
  thread.lock();
  const edit = await call('PATCH', `/channels/${thread.id}/messages/${thread.messages[0].id}`, { content: 'new' });
  expect([await codeOfPost(thread), edit.body.code]).toEqual([160005, 160005]);
  await expect(ann.run(thread, '/go')).rejects.toThrow('is locked');
  thread.archive({ locked: true });
  channel.allowBot('ManageThreads');
  expect(await codeOfPost(thread)).toBe('posted');
  expect(thread).toMatchObject({ archived: false, locked: true });
});

test('a forum takes messages only in its posts', async () => {
  const { server, ann, codeOfPost } = await withBot();
  const forum = server.addChannel('ideas', { kind: 'forum' });
  expect([await codeOfPost(forum), await codeOfPost(forum.addThread('An idea'))]).toEqual([50008, 'posted']);
  await expect(ann.run(forum, '/go')).rejects.toThrow('is a forum');
});

test('a private channel is hidden by an overwrite, which shows when it is picked', async () => {
  const { discord, server, channel, ann, client, run, codeOfPost } = await withBot();
  const staff = server.addChannel('staff', { private: true });
  await expect(ann.run(channel, '/go where:#staff')).rejects.toThrow('no channel');
  staff.admit(ann);
  const picked = (await run(channel, '/go where:#staff')).data.resolved.channels[staff.id];
  expect([picked.permissions, picked.app_permissions].map((it) => allows(it, 'ViewChannel'))).toEqual([true, false]);
  expect([await codeOfPost(staff), await codeOfPost(staff.addThread('inner'))]).toEqual([50001, 50001]);

  staff.admit(discord.bot);
  await run(staff);
  const cached = client.channels.cache.get(staff.id);
  const sees = (id) => cached.permissionsFor(id).has('ViewChannel');
  expect([sees(server.id), sees(discord.bot.id), await codeOfPost(staff)]).toEqual([false, true, 'posted']);
});

test('an app added without its bot gets commands, and cannot reach the channel', async () => {
  const { discord, ann, client, run, codeOfPost } = await withBot();
  const server = discord.addServer('Windmill', { withBot: false });
  const channel = server.addChannel('general');
  server.admit(ann);
  const interaction = await run(channel, '/go where:#general');
  expect(interaction.authorizing_integration_owners).toEqual({ 0: server.id });
  expect(interaction.data.resolved.channels[channel.id].app_permissions).toBeUndefined();
  expect([client.guilds.cache.has(server.id), channel.messages[0].text]).toEqual([false, 'Gone']);
  expect(await codeOfPost(channel)).toBe(50001);
  server.addBot();
  expect(await codeOfPost(channel)).toBe('posted');
});
