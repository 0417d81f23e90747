/** The forms of one lower-case verb, made from its base form. */
import { remembered } from '../remembered.js';
import { irregularVerbs } from './irregular-verbs.js';
import { compounds, isPrefix, isWord, withS, wordSet } from './lexicon.js';

export type Ending = 'ed' | 'ing';

/** One syllable with a short vowel, whose last letter doubles: hop, squat. */
export const SHORT_SYLLABLE = /^y?(?:qu|[^aeiouy])*[aeiou][^aeiouwxy]$/;
/** Everyday verbs whose forms the dictionary lacks. "five" is for high-five. */
const MORE_VERBS = wordSet('abide adult beseech bide five increment meme selfie emoji vibe ninja karaoke');

/** The ways that spelling may add an ending, likeliest first. */
export function spellings(base: string, ending: Ending): [string, ...string[]] {
  const plain = base + ending;
  if (ending === 'ed' && /(?:[^aeiou]|qu)y$/.test(base)) return [`${base.slice(0, -1)}ied`];
  if (base.endsWith('e')) {
    const dropped = base.slice(0, -1) + ending;
    if (ending === 'ed') return [dropped];
    if (base.endsWith('ie'))
      return /^(?:un|re|be|hog|under|over|out)?.ie$|^caddie$/.test(base) ? [`${base.slice(0, -2)}ying`] : [plain];
    return /[eoy]e$|^(?:be|singe|tinge)$/.test(base) ? [plain] : [dropped, plain];
  }
  if (/[aeiou]c$/.test(base)) return [`${base}k${ending}`, plain, `${base}c${ending}`];
  const doubled = base + base.slice(-1) + ending;
  if (base === 'bus') return [plain, doubled];
  if (SHORT_SYLLABLE.test(base)) return [doubled];
  return /(?:[^aeiou]|qu)[aeiouy][^aeiouwxy]$/.test(base) ? [plain, doubled] : [plain];
}

function withEnding(base: string, ending: Ending): string {
  const spelled = spellings(base, ending);
  if (spelled.length === 1) return spelled[0];
  const known = spelled.find(isWord);
  if (known) return known;
  // A new compound is spelt like its end, as in bellyflopping. The middle of "puppet" is no join.
  const [start, end] = compounds(base).find(([start, end]) => start.at(-1) !== end[0] && isVerb(end)) ?? [];
  return start && end ? start + withEnding(end, ending) : spelled[0];
}

/** Whether a word is known as the base form of a verb. "swing" and "speed" are, though they look inflected. */
export const isVerb = remembered((word): boolean => {
  if (irregularVerbs().pasts.has(word) || MORE_VERBS.has(word)) return true;
  if (!isWord(word) || !spellings(word, 'ing').some(isWord)) return false;
  return spellings(word, 'ed').some(isWord) || compoundPast(word) !== undefined;
});

/** The past of a compound that ends in an irregular verb: babysat, sleepdrove. */
function compoundPast(base: string): string | undefined {
  const { pasts } = irregularVerbs();
  for (const [start, end] of compounds(base)) {
    if (!pasts.has(end)) continue;
    const past = start + pasts.get(end);
    if (!isWord(base)) return past;
    // "cutlet" is no compound of let, so a word of the dictionary needs more to go on.
    const sure = past !== base || isPrefix(start) || end === 'cast' || spellings(base, 'ing').some(isWord);
    if (sure && isWord(past)) return past;
  }
  return undefined;
}

export function pastOf(base: string): string {
  const irregular = irregularVerbs().pasts.get(base);
  return irregular ?? spellings(base, 'ed').find(isWord) ?? compoundPast(base) ?? withEnding(base, 'ed');
}

export function ingOf(base: string): string {
  return withEnding(base, 'ing');
}

export function thirdPersonOf(base: string): string {
  if (base === 'be') return 'is';
  if (base === 'have') return 'has';
  return /(?:^|[^aeiou])[dg]o$/.test(base) && pastOf(base) !== `${base}ed` ? `${base}es` : withS(base);
}
