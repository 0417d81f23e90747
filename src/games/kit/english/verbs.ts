/** Verb phrases as people type them: any form comes in, and capitals, particles and objects are kept. */
import { remembered } from '../remembered.js';
import { capitalise, keepingCase } from './case.js';
import { ingOf, isVerb, pastOf, thirdPersonOf } from './conjugate.js';
import { irregularVerbs } from './irregular-verbs.js';
import { isWord } from './lexicon.js';
import { isProper } from './phone-capital.js';
import { readVerb, type Verb } from './read-verb.js';

/** "ran away" gives "run away", and "to eat" gives "eat". A word that is a verb as it stands, such as "saw", stays. */
export function plainVerb(phrase: string): string {
  return changeVerbs(phrase, ({ base }) => base);
}

/** "run away" gives "ran away". A past stays, unless it is a plain verb too: "saw" gives "sawed". See `isPast`. */
export function past(phrase: string): string {
  return changeVerbs(phrase, ({ base, form }, word, next) => {
    if (form === 'past' && !isOnlyParticiple(word, base)) return word;
    if (word === 'are') return 'were';
    return base === 'lie' && /^(?:down|around|back|low|awake|still|flat)$/.test(next) ? 'lay' : pastOf(base);
  });
}

/** "run away" and "is running away" give "running away". */
export function ing(phrase: string): string {
  const [, rest = ''] = /^(?:am|is|are|was|were|be) (\w+ing\b.*)/is.exec(phrase) ?? [];
  if (rest && verbsIn(rest.split(' '))[0]?.verb.form === 'ing') return withCapitalOf(phrase, rest);
  return changeVerbs(phrase, ({ base, form }, word) => (form === 'ing' ? word : ingOf(base)));
}

/** "run away" gives "runs away". */
export function thirdPerson(phrase: string): string {
  return changeVerbs(phrase, ({ base }) => thirdPersonOf(base));
}

/** Whether a phrase can be read as a past tense as it stands. "saw" and "found" can, though `past` changes them. */
export function isPast(phrase: string): boolean {
  const [first] = verbsIn(phrase.split(' '));
  if (!first) return false;
  const { word, verb } = first;
  if (ALSO_PAST.test(word) || readVerb(describedWords(phrase).at(-1) ?? '')?.form === 'past') return true;
  if (verb.form === 'past') return !isOnlyParticiple(word, verb.base);
  return pastOf(irregularVerbs().bases.get(word) ?? verb.base) === word || word === 'lay';
}

/** Whether a phrase is an -ing form as it stands, though its first word is not: "bird watching", "chillin". */
export function isIng(phrase: string): boolean {
  const [first = ''] = phrase.toLowerCase().match(/\p{L}+/u) ?? [];
  if (!isWord(first) && /in(?:gg+)?$/.test(first)) return true;
  return describedWords(phrase).some((word) => word.endsWith('ing') && readVerb(word)?.form === 'ing');
}

/** The words that the first may only describe: "eating" in "stress eating", but none in "go fishing" or "eat a dumpling". */
function describedWords(phrase: string): string[] {
  const [first = '', ...rest] = phrase.toLowerCase().split(' ');
  if (LEADS_VERB.test(readVerb(first)?.base ?? first)) return [];
  const end = rest.findIndex((word) => DETERMINER.test(word) || /^(?:and|to|at|for|with|while|like)$/.test(word));
  return end < 0 ? rest : rest.slice(0, end);
}

/** "eaten" and "swum" cannot stand for a past, as "dreamt" and "snuck" can. */
function isOnlyParticiple(word: string, base: string): boolean {
  return word !== pastOf(base) && /(?:n|ne|u[mn][gk]?)$/.test(word);
}

/** Pasts that speech allows, beside the ones that `past` makes. */
const ALSO_PAST = /^(?:fit|knit|spit|shrunk|sunk|stunk|sprung)$/;
const LEADS_VERB = /^(?:be|get|go|keep|start|stop|try|to)$/;
const ADVERB = /^(?:[a-z]{3,}ly|never|always|just|almost)$/;
const PARTICLE = /^(?:up|down|in|out|on|off|away|back|around|over|forth|about)$/;
const DETERMINER = /^(?:an?|the|my|your|his|her|our|their|it)$/;
/** Verbs whose first word only says how, so that the second takes the ending: "tap danced". */
const TWO_WORD_VERB =
  /^(?:(?:tap|break|belly|line|square|slow|pole|salsa|swing) dance|(?:ice|roller|figure|speed) skate|(?:water|jet) ski|(?:scuba|sky|nose|dumpster) dive|(?:belly|flip) flop|(?:power|sleep|moon|speed|crab) walk|(?:deep|stir|air|pan) fry|(?:bungee|long|high) jump|(?:arm|thumb|mud) wrestle|(?:fist|chest) bump|(?:crowd|wind) surf|pole vault|hula hoop|high five|lip sync|back flip|rock climb|hang glide|time travel|binge watch|window shop|karate chop|body slam|face plant|head butt|spray paint|blow dry|butt dial|slam dunk|rage quit|stress eat|ugly cry|drunk (?:text|dial)|(?:left|right|double) click)$/;
const CONJUNCTION = /^(?:and|or|&|n|then)$/;
/** The part of a word that takes the ending: "fry" in "deep-fry!", and "mess" in "mess-up". "don't" has none. */
const INFLECTED = /(?<![\p{L}\p{N}]|\p{L}['’])\p{L}+(?=-(?:up|out|off|in|down)\b|[^\p{L}\p{N}]*$)/u;

/** A custom emoji, and initials with an ending, such as DMed. */
const LEFT_ALONE = /:\w+:|\p{Lu}{2}\p{Ll}/u;

interface Found {
  index: number;
  word: string;
  verb: Verb;
}

function changeVerbs(phrase: string, change: (verb: Verb, word: string, next: string) => string): string {
  const bare = phrase.replace(/^to (?=\S)/i, '');
  const words = bare.split(' ');
  const found = verbsIn(words);
  if (found.length === 0) return phrase;
  for (const { index, word, verb } of found) {
    const changed = change(verb, word, words[index + 1]?.toLowerCase() ?? '');
    words[index] = words[index]?.replace(INFLECTED, (typed) => keepingCase(typed, () => changed)) ?? '';
  }
  return bare === phrase ? words.join(' ') : withCapitalOf(phrase, words.join(' '));
}

function withCapitalOf(phrase: string, rest: string): string {
  return /^\p{Lu}/u.test(phrase) ? capitalise(rest) : rest;
}

/** The verb in one typed word. Each change of a phrase reads the same words again. */
const verbIn = remembered((typed): Omit<Found, 'index'> | undefined => {
  const [word] = INFLECTED.exec(typed.toLowerCase()) ?? [];
  const verb = word && !LEFT_ALONE.test(typed) && readVerb(word);
  return word && verb ? { word, verb } : undefined;
});

const isConnective = remembered((word) => CONJUNCTION.test(word) || PARTICLE.test(word.replace(/\P{L}/gu, '')));

/** The verb that leads a phrase, after any adverb, and those joined to it: "stop, drop and roll". */
function verbsIn(typed: string[]): Found[] {
  const words = typed.map((word) => word.toLowerCase());
  const at = (index: number): Found | undefined => {
    const found = verbIn(typed[index] ?? '');
    return found && { index, word: found.word, verb: found.verb };
  };
  const start = words.findIndex((word) => /[\p{L}\p{N}]/u.test(word) && (!ADVERB.test(word) || isVerb(word)));
  const [lead = '', second = ''] = [words[start], at(start + 1)?.verb.base];
  const describes = TWO_WORD_VERB.test(`${lead} ${second}`) || (isProper(lead) && !isVerb(lead) && isVerb(second));
  const first = at(describes ? start + 1 : start);
  if (!first || (/^(?:can|will)$/.test(first.word) && isVerb(words[first.index + 1] ?? ''))) return [];
  const found = [first];
  // After an object, "and" may as well join two nouns: "eats fish and chips".
  let afterObject = false;
  for (let index = first.index + 1; index < words.length; index++) {
    const before = words[index - 1] ?? '';
    const next = words[index + 1] ?? '';
    if (isConnective(words[index] ?? '')) continue;
    const joined = CONJUNCTION.test(before) || before.endsWith(',') ? at(index) : undefined;
    const sure = !afterObject || (isVerb(joined?.verb.base ?? '') && (PARTICLE.test(next) || DETERMINER.test(next)));
    if (joined && sure && (joined.verb.form === first.verb.form || !afterObject)) found.push(joined);
    else afterObject = true;
  }
  return found;
}
