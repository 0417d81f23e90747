import { expect, test } from 'vitest';
import { openRoom, picnic, until } from '../support/room.js';
import { addStory, playPicnic, settingsPage, tablesHolding } from './helpers.js';

test('a report reaches the moderators once, with who wrote what, and they can bar and remove', async () => {
  const room = await openRoom({ stories: picnic });
  const { ann, bob, cat, mod, channel } = room;
  const office = room.server.addChannel('mods');
  await mod.pick(await settingsPage(room, 'Reports'), office);
  const story = await playPicnic(room, [ann, bob], ['pie', 'meanness', 'dog']);
  for (const reporter of [cat, ann]) expect(await reporter.press(story, 'Report')).toMatchObject({ private: true });
  const report = await room.said(office, `Bob: **meanness**`);
  await room.settled();
  expect(office.messages).toEqual([report]);
  expect(report.pings).toEqual([]);
  expect((await cat.press(report, 'Remove story')).text).toContain('Only a moderator');

  const board = await room.begin([bob, ann], '/madlib start picnic');
  await mod.press(report, 'Bar Bob');
  await room.nextPrompt(ann);
  expect((await bob.press(board, 'Join')).text).toContain('barred');
  expect((await bob.run(channel, '/madlib start zoo')).text).toContain('barred');
  expect((await bob.run(channel, '/story add')).text).toContain('barred');
  await mod.run(channel, '/moderate unbar Bob');
  expect((await bob.press(board, 'Join')).kind).toBe('update');

  await mod.press(report, 'Remove story');
  expect(report.labels).toEqual(['Bar Ann', 'Bar Bob']);
  await until(() => story.deleted);
  expect(await tablesHolding(room.store, 'meanness')).not.toContain('history');
});

test('with no channel for reports they wait in /moderate, and stay in their server', async () => {
  const room = await openRoom({ stories: picnic });
  const { ann, mod, channel } = room;
  const story = await playPicnic(room, [ann], ['pie', 'hats', 'dog']);
  await ann.press(story, 'Report');
  const [told] = (await mod.autocomplete(channel, '/moderate remove picn')).choices;

  const other = room.discord.addServer('Other');
  const elsewhere = other.addChannel('general');
  other.admit(mod, { moderator: true });
  expect((await mod.run(elsewhere, '/moderate reports')).text).toContain('No reports');
  expect((await mod.run(elsewhere, `/moderate remove ${told.value}`)).text).toContain('not in this channel');

  await mod.press((await mod.run(channel, '/moderate reports')).message, 'Dismiss');
  await ann.press(story, 'Report');
  expect((await mod.run(channel, '/moderate reports')).text).toContain('No reports');
  expect((await mod.run(channel, `/moderate remove ${told.value}`)).text).toContain('removed');
});

test('a report names the member who wrote the story itself', async () => {
  const room = await openRoom();
  const { ann, bob, mod, channel } = room;
  await addStory(ann, channel, 'Mean', 'You are a/an {noun}.');
  await room.begin([bob], '/madlib start mean');
  await room.answer(bob, 'owl');
  await bob.press(await room.story(), 'Report');
  const { message } = await mod.run(channel, '/moderate reports');
  expect(message.text).toContain(`<@${ann.id}> wrote the story itself. \`/story remove mean\``);
  await mod.press(message, 'Bar the author');
  expect((await ann.run(channel, '/story add')).text).toContain('barred');
});
