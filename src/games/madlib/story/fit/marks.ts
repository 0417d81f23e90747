import { type Closed, endsInAbbreviation } from '../../../kit/english.js';
import type { Place } from './place.js';

/** The story's mark after a blank, which may stand outside a closing quote. The stop in "{name}.com" is none. */
const STORY_MARK = /^(["'”’]?)([.,;:!?…]+)(?![\p{L}\d])/u;
const GLUED = /^['’-]?[\p{L}\d]|^\.\p{L}/u;

/** Joins an answer to the story's text after it, so that they have one mark between them. */
export function withOneMark(
  { words, mark, emoji }: Closed,
  next: string,
  place: Place,
): [answer: string, next: string] {
  const [found = '', quote = '', theirs = ''] = STORY_MARK.exec(next) ?? [];
  if (!mark || GLUED.test(place.after)) {
    const sharesStop = !quote && !emoji && theirs.startsWith('.') && endsInAbbreviation(words);
    return [sharesStop ? words.slice(0, -1) : words + emoji, next];
  }
  // Only a cry or a title can carry its mark into the middle of a clause.
  const interrupts = /^ +[\p{L}\d]/u.test(place.after) && !/^(?:speech|sound|title)$/.test(place.wanted.sort);
  if (!theirs) return [words + (interrupts ? '' : mark) + emoji, next];
  const isPause = theirs === '.' || theirs === ',';
  // A question stays a question, unless the answer is all that is said.
  const isSame = /^[!?]$/.test(theirs) && (mark.includes(theirs) || (place.wanted.sort === 'speech' && !quote));
  return isPause || isSame ? [words + mark + emoji, quote + next.slice(found.length)] : [words + emoji, next];
}

/** An answer needs no quotes of its own inside the story's. */
export function withoutQuotes(typed: string, { before }: Place): string {
  return /["']$/.test(before) ? typed.replace(/^["“]([^"“”]+)["”]\.?$/, '$1') : typed;
}
