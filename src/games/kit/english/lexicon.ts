import { createRequire } from 'node:module';
import { remembered } from '../remembered.js';

const require = createRequire(import.meta.url);

/** Beyond this level, SCOWL holds rare words, mostly without their inflections. */
const EVERYDAY = 60;

/** Entries such as `cat 10,`, sorted by word. scripts/word-file.js writes them, as one string that loads at once. */
let entries: string | undefined;

/** The SCOWL size level of a lower-case word: 10 for the commonest, up to 70 for the rarest. */
export const commonness = remembered(lookUp);

function lookUp(word: string): number | undefined {
  entries ??= require('#english-words') as string;
  let [low, high] = [0, entries.length];
  while (low < high) {
    const start = entries.lastIndexOf(',', ((low + high) >> 1) - 1) + 1;
    const space = entries.indexOf(' ', start);
    const end = entries.indexOf(',', space);
    const found = entries.slice(start, space);
    if (found === word) return Number(entries.slice(space + 1, end));
    if (found < word) low = end + 1;
    else high = start;
  }
  return undefined;
}

/** Whether a lower-case word is in an everyday American dictionary. */
export function isWord(word: string): boolean {
  return (commonness(word) ?? Infinity) <= EVERYDAY;
}

/** The words of a list that is written with spaces between them. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export function isPrefix(start: string): boolean {
  return /^(?:be|de|dis|fore?|in|inter|mis|on|out|over|pre|re|un|under)$/.test(start);
}

const LONGEST_START = 12;

/** Each way to read a word as a prefix or a word, then an end of three letters or more: snow-man, un-zip. */
export function compounds(word: string): [start: string, end: string][] {
  const found: [string, string][] = [];
  for (let cut = 2; cut <= Math.min(word.length - 3, LONGEST_START); cut++) {
    const start = word.slice(0, cut);
    if (isPrefix(start) || (cut > 2 && isWord(start))) found.push([start, word.slice(cut)]);
  }
  return found;
}

/** The ending that a plural and a third person share: cats, foxes, flies. */
export function withS(word: string): string {
  if (/(?:[^aeiou]|qu)y$/.test(word)) return `${word.slice(0, -1)}ies`;
  if (/[aeiou]z$/.test(word) && isWord(`${word}zes`)) return `${word}zes`;
  // Stomachs and monarchs have a hard ch.
  if (word.endsWith('ch') && isWord(`${word}s`)) return `${word}s`;
  if (word.endsWith('o') && isWord(`${word}es`) && !isWord(`${word}e`)) {
    return (commonness(`${word}s`) ?? Infinity) < (commonness(`${word}es`) ?? Infinity) ? `${word}s` : `${word}es`;
  }
  return /(?:[sxz]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`;
}

/** The dictionary words that a word may be with an -s ending, likeliest first. */
export function withoutS(word: string): string[] {
  if (!/[^s]s$/.test(word)) return [];
  const stems = [word.slice(0, -1)];
  if (/(?:[sxz]|[cs]h)es$/.test(word) || (word.endsWith('oes') && !isWord(word.slice(0, -1))))
    stems.push(word.slice(0, -2));
  if (/(?:ss|zz)es$/.test(word)) stems.push(word.slice(0, -3));
  if (/..ies$/.test(word)) stems.push(`${word.slice(0, -3)}y`);
  return stems.filter(isWord).sort((a, b) => (commonness(a) ?? 0) - (commonness(b) ?? 0));
}
