import { INNOCENT } from './english.js';
import type { Range } from './fold.js';
import { compiled, Phrases, type Word, wordsOf } from './phrases.js';
import { findSwearing } from './swearing.js';

export interface FilterRules {
  /** Whether the built-in list applies. */
  filter: boolean;
  blockedWords: readonly string[];
  allowedWords: readonly string[];
}

const innocent = new Phrases(INNOCENT);

/** Stands in for what is let through. It is no letter and no space, so nothing matches across it. */
const COVER = '\0';

/** Covers ranges, which may overlap and are in order of their ends. Every offset stays as it was. */
function covered(text: string, ranges: Range[]): string {
  const pieces: string[] = [];
  let done = text.length;
  for (const [from, to] of ranges.toReversed()) {
    if (from >= done) continue;
    pieces.push(text.slice(to, done), COVER.repeat(Math.min(to, done) - from));
    done = from;
  }
  return text.slice(0, done) + pieces.reverse().join('');
}

const IN_WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\d@$]/u;

/** The range as it was written, with the rest of its word and a possessive ending. */
function wordAt(text: string, [from, to]: Range): string {
  let [start, end] = [from, to];
  const joined = (at: number): boolean => IN_WORD.test(text.charAt(at - 1)) && IN_WORD.test(text.charAt(at));
  while (joined(start)) start--;
  while (joined(end)) end++;
  const [possessive = ''] = /^['’]s\b/i.exec(text.slice(end, end + 3)) ?? [];
  return text.slice(start, end).replace(/\s+/g, ' ') + possessive;
}

/**
 * A word in `text` that the server does not allow, as it was written. Its own blocked words come first, and count even
 * with the filter off. The time is linear in the text, whatever the lists hold.
 */
export function unwelcomeWord(text: string, { filter, blockedWords, allowedWords }: FilterRules): string | undefined {
  if (!filter && blockedWords.length === 0) return undefined;
  const words = wordsOf(text);
  const rest = allowedWords.length > 0 ? covered(text, [...compiled(allowedWords).in(words)]) : text;
  const unlessCovered = ({ text: word, range }: Word): Word => ({
    text: rest[range[0]] === COVER ? COVER : word,
    range,
  });
  const [blocked] = blockedWords.length > 0 ? compiled(blockedWords).in(words.map(unlessCovered)) : [];
  const found = blocked ?? (filter ? findSwearing(covered(rest, [...innocent.in(words)])) : undefined);
  return found && wordAt(text, found);
}
