import {
  capitalise,
  isDeterminer,
  isInflectedVerb,
  isPast,
  isShouted,
  isWord,
  PREPOSITIONS,
  splitClosingMark,
  withoutPhoneCapital,
} from '../kit/english.js';
import { squeeze } from '../kit/tidy.js';

const DETERMINER = /^(?:the|an?|my|your|his|her|its|our|their|some|this|that|these|those|one|two|three|every)\s/i;
const JOINT = /\s(?:that|who|whom|whose|which|where)\b/i;
const ENDS_AT_JOINT = /\s(?:that|who|which)$/i;

/** Makes "the ___ that ___" of what was typed, calling on `clause` if the second half is missing. */
export function completed(typed: string, isEnding: boolean, clause: () => string): string {
  const { words } = splitClosingMark(squeeze(typed).replace(/^(?:this|here) is (?=\S)/i, ''));
  const phrase = withJoint(opened(words));
  if (ENDS_AT_JOINT.test(phrase)) return `${phrase} ${clause()}`;
  return !JOINT.test(phrase) || (!isEnding && hasObject(phrase)) ? `${phrase} that ${clause()}` : phrase;
}

function opened(words: string): string {
  if (DETERMINER.test(words)) return words.replace(DETERMINER, (word) => word.toLowerCase());
  if (/^(?:mom|mum|dad|grandma|grandpa|granny)\b(?!['’])/i.test(words)) return capitalise(words);
  const cased = withoutPhoneCapital(words);
  return isName(cased) ? cased : `the ${cased}`;
}

/** "Aunt Jo" and "Kevin's dog" take no article, where "French poodle" does. */
function isName(words: string): boolean {
  const [first = '', second = ''] = words.split(' ');
  if (!/^\p{Lu}/u.test(first) || (isShouted(first) && isWord(first.toLowerCase()))) return false;
  return /['’]s$|,$/.test(first) || !/^\p{Ll}/u.test(second) || JOINT.test(` ${second}`) || isPastVerb(second);
}

/** "the dog chased" gives "the dog that chased". */
function withJoint(phrase: string): string {
  if (JOINT.test(phrase)) return phrase;
  const words = phrase.split(' ');
  const verb = words.findIndex((word, at) => {
    const [before, next] = [words[at - 1]?.toLowerCase(), words[at + 1]];
    if (!before || isDeterminer(before) || (at === 1 && !/^\p{Lu}/u.test(phrase)) || !isPastVerb(word)) return false;
    // In "the deep fried pickle" it only describes the noun to come.
    return !next || PREPOSITIONS.has(next) || isDeterminer(next) || /^\p{Lu}/u.test(next);
  });
  return verb < 0 ? phrase : words.toSpliced(verb, 0, 'that').join(' ');
}

function isPastVerb(word: string): boolean {
  return isInflectedVerb(word) && isPast(word);
}

/** "the dog that chased the cat" leaves no room for the next phrase, until the cat does something too. */
function hasObject(phrase: string): boolean {
  const [, last] = / (?:the|an?|my|your|his|our|their) (\p{Ll}+)$/u.exec(phrase) ?? [];
  return last !== undefined && !isPastVerb(last);
}
