import { expect, test } from 'vitest';
import { databases } from '../support/databases.js';
import { openRoom } from '../support/room.js';
import { chainOf, like, POND, Round } from './helpers.js';

const TO_WALLABY = new Round()
  .answer(like('wallaby'))
  .table.state.turns.slice(0, -1)
  .map(({ answer }) => (answer === 'yes' ? 'Yes' : 'No'));

async function press(person, board, ...labels) {
  for (const label of labels) await person.press(board, label);
  return board;
}

async function play(room, person, ...labels) {
  return press(person, (await person.run(room.channel, '/twenty play')).message, ...labels);
}

async function teach(person, board, animal, question, answer = 'Yes') {
  const { modal } = await person.press(board, 'Teach me');
  return person.submit(modal, {
    'What were you thinking of?': animal,
    'A yes-or-no question': question,
    'The answer for your animal': answer,
  });
}

const importing = (room, data, person = room.mod) =>
  person.run(room.channel, '/twenty import', { files: [{ name: 'tree.txt', data }] });
const attached = async ({ message }) => (await fetch(message.attachments[0].url)).text();
const exported = async (room) => attached(await room.mod.run(room.channel, '/twenty export'));

test('a game is one message, which takes only the player’s clicks, and each of those once', async () => {
  const room = await openRoom();
  const { ann, bob, channel } = room;
  const board = await play(room, ann);
  expect(board.buttons.map(({ label }) => label)).toEqual(['Yes', 'No', 'Not sure', 'Back', 'Stop']);
  expect(await bob.press(board, 'Yes')).toMatchObject({
    private: true,
    text: expect.stringMatching(/someone else’s game/),
  });
  const first = board.buttons.find(({ label }) => label === TO_WALLABY[0]).custom_id;
  await ann.pressStale(board, first);
  expect(await ann.pressStale(board, first)).toMatchObject({ private: true, text: expect.stringMatching(/moved on/) });
  expect(board.text).toContain('Question 2 of 20');

  await press(ann, board, ...TO_WALLABY.slice(1), 'No');
  expect(board.labels).toEqual(['Keep trying', 'Teach me', 'Back', 'Stop']);
  expect(await teach(ann, board, 'shit', 'Does it smell?')).toMatchObject({
    private: true,
    text: expect.stringMatching(/word filter/),
  });
  await teach(ann, board, 'quokka', 'Does it *grin*');
  expect(board.text).toContain('now I know **a quokka**');
  expect(channel.messages.filter(({ onlyFor }) => !onlyFor)).toEqual([board]);

  const next = await play(room, bob, ...TO_WALLABY);
  expect(next.text).toContain('Does it \\*grin\\*?');
  expect((await press(bob, next, 'Yes', 'Yes')).text).toContain('I got it: **a quokka**!');
  expect((await bob.run(channel, '/twenty stats')).text).toContain('1 person taught me 1 more.');
  const scores = await room.store.sql.selectFrom('scores').select(['name', 'won']).orderBy('name').execute();
  expect(scores).toEqual([
    { name: 'Ann', won: 1 },
    { name: 'Bob', won: 0 },
  ]);

  const elsewhere = room.discord.addServer('Elsewhere');
  const stats = await elsewhere.addPerson('Dee').run(elsewhere.addChannel('general'), '/twenty stats');
  expect(stats.text).toContain('Nobody has taught me');

  expect((await importing(room, await exported(room))).text).toContain('I now play from');
  expect((await play(room, bob, ...TO_WALLABY, 'Yes')).text).toContain('Are you thinking of a quokka?');
});

test.each(databases)(
  'on %s, lessons taught at once are all kept, and outlive an erased one above them',
  async (database) => {
    const room = await openRoom({ database });
    const { ann, bob, cat } = room;
    await importing(room, POND);
    const [anns, bobs] = [await play(room, ann, 'No', 'No', 'No'), await play(room, bob, 'No', 'No', 'No')];
    await Promise.all([teach(ann, anns, 'newt', 'Has it a tail?'), teach(bob, bobs, 'slug', 'Is it slimy?')]);
    const toNewt = (await play(room, cat, 'No', 'No')).text.includes('Has it a tail?') ? ['Yes'] : ['No', 'Yes'];
    await teach(cat, await play(room, cat, 'No', 'No', ...toNewt, 'No'), 'otter', 'Is it furry?');
    expect(await exported(room)).toContain('false Has it a tail?\nfalse Is it furry?\ntrue an otter\ntrue a newt\n');

    await room.store.sql.deleteFrom('knowledge').where('player', '=', ann.id).execute();
    const rows = await room.store.sql.selectFrom('knowledge').selectAll().execute();
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`newt|tail|${ann.id}`));
    expect(await exported(room)).toContain('false Is it slimy?\ntrue a slug\n');
    expect((await play(room, bob, 'No', 'No', ...toNewt)).text).toContain('Are you thinking of an otter?');
  },
);

test.each(databases)('on %s, undo and import leave running games playable', async (database) => {
  const room = await openRoom({ database });
  const { ann, bob, mod, channel } = room;
  await teach(ann, await play(room, ann, ...TO_WALLABY, 'No'), 'quokka', 'Does it grin?');
  const beneath = await play(room, bob, ...TO_WALLABY, 'Yes', 'No');
  expect((await mod.run(channel, '/twenty undo')).text).toContain('forgotten **a quokka**');
  await teach(bob, beneath, 'bilby', 'Has it silky fur?');
  const taught = await exported(room);
  expect(taught).toContain('false Has it silky fur?\ntrue a bilby\ntrue a wallaby\n');
  expect(taught).not.toContain('quokka');

  const running = await play(room, ann, 'Yes');
  await importing(room, POND);
  expect((await press(ann, running, 'No')).text).toMatch(/changed what I know.*Has it got feathers\?/s);
  await press(ann, running, 'No', 'No', 'No');
  expect(await attached(await importing(room, 'Q:Wet?\nA:eel\nA:toad'))).toBe(POND);
  await teach(ann, running, 'newt', 'Has it a tail?');
  expect(await exported(room)).toBe('Q:Wet?\nA:eel\nQ:Has it a tail?\nA:newt\nA:toad\n');

  await mod.run(channel, '/twenty undo');
  expect(await attached(await mod.run(channel, '/twenty undo'))).toBe('Q:Wet?\nA:eel\nA:toad\n');
  expect(await exported(room)).toBe(taught);
  await mod.run(channel, '/twenty undo');
  expect((await mod.run(channel, '/twenty undo')).text).toContain('nothing to undo');
});

test('only a moderator changes or downloads the tree, and a bad file changes nothing', async () => {
  const room = await openRoom();
  const { ann, channel } = room;
  const refusals = [importing(room, POND, ann), ann.run(channel, '/twenty undo'), ann.run(channel, '/twenty export')];
  for (const refusal of refusals) expect((await refusal).text).toContain('Only a moderator');
  const deep = chainOf(300);
  await importing(room, deep);
  expect((await importing(room, POND.replace('true a wren', 'a wren'))).text).toContain('tree.txt:4:1');
  expect((await importing(room, POND.replace('a carp', 'www.example.com'))).text).toMatch(/tree.txt:6: .*links/);
  expect((await importing(room, deep.replace('beast 200', 'shit'))).text).toMatch(/line 402: .*word filter/);
  expect(await exported(room)).toBe(deep);
  expect((await ann.run(channel, '/twenty stats')).text).toMatch(/301 animals.*300 questions deep/s);
});
