import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drawCard } from '../../src/stories/picture/card.js';
import { runParlor } from '../support/parlor.js';
import { scratch } from '../support/scratch.js';

const files = { 'lunch.txt': '---\ntitle: Lunch\n---\nWe ate {food}.\n', 'folder.png/keep': '' };

test('play --card saves the bot’s own card, and another for each story played', async () => {
  const cwd = scratch(files);
  const input = 'soup\ny\nlunch.txt\npie\nn\n';
  const { code, stdout } = await runParlor(['play', 'lunch.txt', '--card', 'lunch.png'], { cwd, input });
  expect(code).toBe(0);
  for (const [file, words] of Object.entries({ 'lunch.png': 'soup', 'lunch-2.png': 'pie' })) {
    const text = ['We ate ', { bold: { words, by: 'you' } }, '.'];
    const card = drawCard({ title: 'Lunch', text, players: [{ id: 'you', name: 'You' }] });
    expect(readFileSync(join(cwd, file)).equals(card)).toBe(true);
    expect(stdout).toContain(`Saved the picture as ${file}.`);
  }
});

test.each([
  ['lunch.txt', 'end its name in .png'],
  ['nowhere/lunch.png', 'the folder nowhere exists'],
  ['folder.png', 'is a folder'],
])('--card %s is refused before the first question', async (card, cure) => {
  const run = await runParlor(['play', 'lunch.txt', '--card', card], { cwd: scratch(files), input: 'soup\n' });
  expect(run).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(cure) });
});
