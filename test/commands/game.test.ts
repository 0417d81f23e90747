import { expect, test } from 'vitest';
import { limits } from '../../src/support/limits.js';
import { openRoom, until } from '../support/room.js';

test('/game shows, skips and stops games that are not Mad Libs', async () => {
  const room = await openRoom();
  const { ann, bob, cat, mod, channel } = room;
  const rhyme = await room.begin([ann, bob], '/rhyme build');
  await room.nextPrompt(ann);
  const { message: hangman } = await cat.run(channel, '/hangman');
  const { text } = await bob.run(channel, '/game status');
  expect(text).toMatch(/\*\*Host:\*\* Ann\n\*\*Players:\*\* Ann and Bob\n.*Hangman/s);
  for (const board of [rhyme, hangman]) expect(text).toContain(`/${channel.id}/${board.id}`);

  expect((await bob.run(channel, '/game skip')).text).toContain('Only the host');
  expect(await ann.run(channel, '/game skip')).toMatchObject({ private: false });
  await room.nextPrompt(bob);
  await mod.press((await mod.run(channel, '/game stop')).message, '2. Hangman');
  expect((await bob.run(channel, '/game status')).text).not.toContain('Hangman');
});

test.each([
  ['everyday names, in one message', (nth) => `Player ${nth}`, 1],
  ['the longest names, in three', (nth) => `${nth}`.padStart(32, '_'), 3],
])('the status of five full games lists every player: %s', async (_, nameOf, messages) => {
  const room = await openRoom();
  const crowd = Array.from({ length: limits.players }, (_, nth) => room.server.addPerson(nameOf(100 + nth)));
  await Promise.all(Array.from({ length: limits.gamesInChannel }, () => room.lobby(crowd)));
  await room.ann.run(room.channel, '/game status');
  const shown = () => room.ann.read(room.channel).filter(({ onlyFor }) => onlyFor === room.ann);
  const all = () =>
    shown()
      .map(({ text }) => text)
      .join('\n');
  await until(() => all().split('Go to the game').length > limits.gamesInChannel);
  const lists = all().match(/Players:.*/g);
  expect(lists.map((list) => list.match(/\d{3}/g).length)).toEqual(Array(limits.gamesInChannel).fill(limits.players));
  expect(shown().length).toBeLessThanOrEqual(messages);
});
