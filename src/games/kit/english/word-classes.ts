/** Enough about single words, in lower case, to find where a noun phrase starts. */
import { commonness, isWord, wordSet } from './lexicon.js';
import { plainVerb } from './verbs.js';

const DETERMINERS = wordSet(`a an a/an an/a a(n) the my your his her its our their thy whose this that these those some
  any no every each another either several many more much enough own which`);
const NUMBERS =
  wordSet(`one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion
  trillion dozen`);
export const PREPOSITIONS = wordSet(`aboard about above across after against along among apart around as at away before
  behind below beneath beside between beyond by despite down during except for from in inside into like near of off on
  onto out outside over past per plus since than through to toward towards under underneath until up upon versus via
  with within without`);
const OTHER_GRAMMAR = wordSet(`and or but nor so yet because if when whenever while where whether though although unless
  then now here there who whom what why how not never always just only even also still again all both such quite i you
  he she it we they me him us them someone somebody everyone everybody nobody am is are was were be been being has have
  had having do does did can could will would shall should may might must cannot please yes oh today tonight tomorrow
  yesterday called named`);
/** Seldom nouns, so they end the search for a determiner even after one: "let the dog eat ___". */
const VERBS = wordSet(`add ask become bring buy carry choose eat find get give hate hear hold keep make meet need put
  said saw say see sell send serve steal take tell throw want wear found left hit`);
/** Adjectives that the test for -ness and -est misses, and verbs that usually describe. */
const ADJECTIVES = wordSet(`best better worst worse first second third last next other favorite favourite giant golden
  wooden extra spare fake mini mega super jumbo magic electric plastic royal national purple pink blue gray grey roast
  boiling steaming rotten frozen stolen broken fried baked boiled grilled mashed melted stuffed pickled frosted
  enchanted haunted unlimited assorted homemade leftover waterproof dear young old`);
const NOT_ADJECTIVES = wordSet('wit bus har like even well forgive give kind home night top up');

export function isDeterminer(word: string): boolean {
  if (DETERMINERS.has(word) || NUMBERS.has(word.replace(/^\p{L}+ty-/u, '')) || /^\d[\d,]*$/.test(word)) return true;
  return /(?:'s|s')$/.test(word) && !/^(?:it|that|there|here|he|she|what|who|where|let)'s$/.test(word);
}

/** A word that cannot stand between a determiner and its noun. */
export function isOutsideNounPhrase(word: string): boolean {
  return PREPOSITIONS.has(word) || OTHER_GRAMMAR.has(word) || VERBS.has(word) || word.includes("'");
}

export function isAdverb(word: string): boolean {
  return /^(?:very|rather|most|less|least|too)$/.test(word) || (/..ly$/.test(word) && !isAdjective(word));
}

export function isAdjective(word: string): boolean {
  if (ADJECTIVES.has(word) || /.-./.test(word)) return true;
  if (NOT_ADJECTIVES.has(word) || isInflectedVerb(word)) return false;
  if (/...(?:ous|ful|less|ical|ible|able|iest|ier)$/.test(word)) return true;
  if (/..(?:al|ic|ive|ent|ant|ary)$/.test(word) && (isWord(`${word}ly`) || isWord(`${word}ally`))) return true;
  const stem = word.replace(/(?<=[^aeiou])y$/, 'i');
  const compared = /est$/.test(word) && isWord(word.replace(/est$/, 'er'));
  return compared || commonness(`${stem}ness`) !== undefined;
}

/** "chased", "chases" or "chasing". */
export function isInflectedVerb(word: string): boolean {
  return plainVerb(word) !== word;
}
