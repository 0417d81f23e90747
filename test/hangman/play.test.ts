import { expect, test } from 'vitest';
import { MINUTE } from '../../src/support/time.js';
import { runParlor } from '../support/parlor.js';
import { openRoom, until } from '../support/room.js';
import { scratch } from '../support/scratch.js';

const privately = (text) => ({ private: true, text: expect.stringContaining(text) });
const offered = (board) => board.selects.flatMap(({ options }) => options.map(({ label }) => label)).join('');

async function setWord({ ann, channel }, word, clue = '') {
  const { modal } = await ann.run(channel, '/hangman secret:true');
  return ann.submit(modal, { 0: word, 1: clue });
}

async function type(player, board, text) {
  const { modal } = await player.press(board, 'Type a guess');
  return player.submit(modal, { 0: text });
}

test('one player sets a phrase in secret, and the channel solves it', async () => {
  const room = await openRoom();
  const { ann, bob, cat } = room;
  expect(await setWord(room, '1234')).toMatchObject(privately('no letters'));
  expect(await setWord(room, 'otter', 'https://example.com')).toMatchObject(privately('Links'));
  const { message: board } = await setWord(room, 'Café-zoo', '@everyone **eats**');
  expect(board.text).toContain('_ _ _ _ - _ _ _');
  expect(board.text).toContain('Clue: \\@everyone \\*\\*eats\\*\\*');
  expect(offered(board)).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  expect(await ann.pick(board, 'c')).toMatchObject(privately('You set this word'));
  expect(await bob.press(board, 'Give up')).toMatchObject(privately('Only the host'));

  await bob.pick(board, 'e');
  await cat.pick(board, 'z', 'Guess a letter, N to Z');
  await type(cat, board, 'q');
  expect(await type(bob, board, ';-;')).toMatchObject(privately('not a letter or a word'));
  expect(await type(bob, board, 'Q')).toMatchObject(privately('guessed already'));
  expect(board.text).toMatch(/_ _ _ É - Z _ _.*5 lives left/s);
  expect(offered(board)).toBe('ABCDFGHIJKLMNOPRSTUVWXY');

  await type(bob, board, 'cafe zoo');
  expect(board.text).toContain(`Bob solved it! The answer was **Café-zoo**.`);
  expect(await room.store.sql.selectFrom('scores').select(['name', 'won', 'points']).orderBy('name').execute()).toEqual(
    [
      { name: 'Ann', won: 0, points: 0 },
      { name: 'Bob', won: 1, points: 4 },
      { name: 'Cat', won: 1, points: 1 },
    ],
  );
});

test('a menu goes when its letters run out, and a game that times out reveals its word', async () => {
  const room = await openRoom();
  const { message: board } = await setWord(room, 'abcdefghijklmz');
  for (const letter of 'abcdefghijklm') await room.bob.pick(board, letter);
  expect(board.selects).toHaveLength(1);
  const { message: shipped } = await room.bob.run(room.channel, '/hangman difficulty:hard');
  expect(shipped.text).toMatch(/Clue: An? (noun|verb|adjective)/);
  await room.pass(11 * MINUTE);
  await room.said(room.channel, /^Time ran out .* \*\*abcdefghijklmz\*\*/);
  await until(() => /The answer was \*\*\w+\*\*/.test(shipped.text) && shipped.selects.length === 0);
});

test('parlor hangman plays a list saved by Notepad, again and again', async () => {
  const cwd = scratch({ 'mine.txt': Buffer.from('\ufeff\r\nCafé\r\n', 'utf16le') });
  const input = 'e\ne\nx\ncafe\ny\nc\n';
  const { code, stdout, stderr } = await runParlor(['hangman', '--words', 'mine.txt'], { cwd, input });
  expect(stdout).toMatch(/_ _ _ É.*5 lives left.*You solved it!.*C _ _ _.*given up. The answer was Café/s);
  expect({ code, stderr }).toEqual({
    code: 0,
    stderr: 'E has been guessed already, so it costs nothing. Try another.\n',
  });
});

test('parlor hangman has words of its own, and explains a list that has none', async () => {
  expect((await runParlor(['hangman', '--difficulty', 'easy'])).stdout).toMatch(/Clue: .*The answer was \w+\./s);
  const cwd = scratch({ 'numbers.txt': '1\n2\n' });
  expect(await runParlor(['hangman', '--words', 'numbers.txt'], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('numbers.txt has no word to guess'),
  });
});
