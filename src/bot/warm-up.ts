import { setImmediate } from 'node:timers/promises';
import type { Content } from '../games/kit/content.js';
import { articleFor, isWord, past, plural } from '../games/kit/english.js';
import { wordBank } from '../games/madlib/word-bank.js';

/** Loads the word lists one at a time, since the first story would otherwise hold everyone up for all of them at once. */
export async function warmUp(content: Content): Promise<void> {
  for (const load of [
    () => content(wordBank),
    () => isWord('a'),
    () => articleFor('a'),
    () => plural('mouse'),
    () => past('be'),
  ]) {
    await setImmediate();
    load();
  }
}
