import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { fillStory } from '../../../src/games/madlib/story/fill.js';
import { readStories } from '../../../src/games/madlib/story/read.js';

export interface FittingCase {
  slot: string;
  typed: string;
  right: string;
  /** What had to change, or `none`. */
  needs: string[];
  got: string;
}

export function tables(): string[] {
  const folder = fileURLToPath(new URL('.', import.meta.url));
  return readdirSync(folder)
    .filter((name) => name.endsWith('.tsv'))
    .map((name) => folder + name);
}

/** Plays each row of a table whose columns are story, slot, typed, right and needs. */
export function casesIn(path: string): FittingCase[] {
  const [, ...rows] = readFileSync(path, 'utf8').trimEnd().split(/\r?\n/);
  return rows.map((row) => {
    const [name = '', slot = '', typed = '', right = '', needs = ''] = row.split('\t');
    const [story] = readStories(slot, { name, format: 'house' }).stories;
    if (!story) throw new Error(`${path} has a slot that is not in the house format: ${slot}`);
    const pieces = fillStory(story, [typed], { polish: true });
    return { slot, typed, right, needs: needs.split(','), got: pieces.map(({ text }) => text).join('') };
  });
}
