import { expect, test } from 'vitest';
import { removeStory } from '../../src/store/queries/history.js';
import { removeLaughs } from '../../src/store/queries/laughs.js';
import { readFinishedStory } from '../../src/stories/finished-story.js';
import { databases } from '../support/databases.js';
import { openRoom, picnic } from '../support/room.js';
import { tell } from './past.js';

async function finished({ database, options = '' } = {}) {
  const room = await openRoom({ database, stories: picnic });
  await room.begin([room.ann, room.bob], `/madlib start picnic${options}`);
  await room.answer(room.ann, '@everyone *pie*');
  const next = await room.nextPrompt(room.bob);
  await room.bob.press(next, 'Choose for me');
  await room.answer(room.ann, 'llama');
  return { room, story: await room.story() };
}

const rowOf = (room) => room.store.sql.selectFrom('history').selectAll().executeTakeFirstOrThrow();

test.each(databases)('laughs that arrive together all count, once each, on %s', async (database) => {
  const { room, story } = await finished({ database });
  expect(story.labels).toEqual(expect.arrayContaining(['Laugh', 'Who wrote what', 'Picture', 'Play again']));
  const crowd = Array.from({ length: 20 }, (_, nth) => room.server.addPerson(`Guest ${nth}`));
  const outcomes = await Promise.all([...crowd, ...crowd].map((guest) => guest.press(story, '😂')));
  expect(outcomes.filter(({ text }) => text.includes('already counted'))).toHaveLength(20);
  await room.ann.press(story, '😂');
  expect(story.labels).toContain('Laugh · 21');
  expect(story.text).toContain('**llama**');

  await room.store.transact((tx) => removeLaughs(tx, room.ann.id, 10));
  const { id, laughs } = await rowOf(room);
  expect(laughs).toBe(20);

  await room.store.transact((tx) => removeStory(tx, room.server.id, id));
  expect(await room.store.sql.selectFrom('laughs').selectAll().execute()).toEqual([]);
  for (const label of story.labels)
    expect(await room.cat.press(story, label)).toMatchObject({
      private: true,
      text: expect.stringMatching(/no longer/),
    });
});

test('the story credits its authors, plays again the same way, is drawn, and is remembered', async () => {
  const { room, story } = await finished({ options: ' timer:60' });
  const { ann, cat, channel } = room;
  const who = await cat.press(story, 'Who wrote what');
  expect(who.private).toBe(true);
  expect(who.text).toContain(`Ann\n**\\@everyone \\*pie\\*** · `);
  expect(who.text).toMatch(/\*\*llama\*\* · animal\n\n🎲 Parlor\n\*\*.+\*\* · noun$/i);

  const { message } = await cat.press(story, 'Picture');
  expect(message.onlyFor).toBe(cat);
  expect(message.file().subarray(1, 4).toString()).toBe('PNG');
  expect(message.attachments[0].description).toContain('played by Ann,');

  const row = await rowOf(room);
  expect(readFinishedStory(row)).toEqual(JSON.parse(row.body));
  const list = await cat.run(channel, '/madlib history');
  const again = await cat.pick(list.message, 'The Picnic');
  expect(again).toMatchObject({ private: true, text: story.text });
  await cat.press(again.message, '😂');
  expect((await cat.run(channel, '/madlib best')).text).toContain('**The Picnic** · 😂 1');
  expect((await cat.press(again.message, 'Play again')).message.labels).toContain('Join');
  expect((await ann.run(channel, '/stats')).text).toContain('1 point · 1 game');
});

test('Play again keeps the mode, the timer and the reveal', async () => {
  const room = await openRoom({ stories: picnic });
  await room.begin([room.ann], '/madlib start picnic mode:blitz timer:60 reveal:true');
  for (const word of ['pie', 'sand', 'llama']) await room.answer(room.ann, word);
  await room.ann.press(await room.board('Part 1 of'), 'Show it all');
  await room.bob.press(await room.story(), 'Play again');
  const running = room.store.sql.selectFrom('sessions').select('state').where('deadline', 'is not', null);
  expect(JSON.parse((await running.executeTakeFirstOrThrow()).state)).toMatchObject({
    source: 'picnic',
    mode: 'blitz',
    reveal: true,
    party: { timer: 60_000 },
  });
});

test('Play again explains that a story has left the library', async () => {
  const room = await openRoom();
  await tell(room, 1);
  const { message } = await room.ann.pick((await room.ann.run(room.channel, '/madlib history')).message, 'Tale 0');
  expect(await room.ann.press(message, 'Play again')).toMatchObject({
    private: true,
    text: expect.stringMatching(/Tale 0.+can no longer be played.+\/madlib list/),
  });
});
