/** Decides whether the story has already opened the noun phrase that an answer stands in. */
import {
  isAdjective,
  isAdverb,
  isDeterminer,
  isInflectedVerb,
  isOutsideNounPhrase,
  isPlural,
  PREPOSITIONS,
} from '../../../kit/english.js';
import type { Place } from './place.js';

const TOKEN = /a ?\(n\)|\b(?:mrs?|ms|dr|st)\.|\d[\d,]*\d|[\p{L}\d]+(?:['/-][\p{L}\d]+)*(?:(?<=s)')?|[^\s"'*_]/giu;
const HESITATION = /, (?:er|erm|um|uh|well|ahem|you know),/g;
const HONORIFIC =
  /^(?:(?:Mrs?|Ms|Dr|St)\.?|Miss|Sir|Lord|Lady|King|Queen|Prince|Princess|Captain|Colonel|Doctor|Professor|Aunt|Uncle|Mount)$/i;
/** These take two objects, so the noun before the blank is the first: "gave the dog ___". */
const GIVING =
  /^(?:g[ai]ve[ns]?|giving|(?:offer|hand|show|bring|send|feed|serve|owe|buy|call|teach|tell|lend|throw|get|make)(?:s|e?d|ing)?|brought|sent|fed|bought|taught|told|lent|threw|got|made|sold)$/;
/** After these, "that" starts a clause. */
const REPORTING =
  /^(?:sa(?:y|ys|id)|so|now|sure|heard?|kn[eo]ws?|thinks?|thought|(?:not|believ|hop|realiz|prov|announc|decid|notic|agre)e[ds]?|(?:learn|report|claim|remember|explain|insist|discover|show|admit|suggest)(?:s|t?ed)?)$/;
const TIME = /^(?:day|night|morning|evening|afternoon|week|month|year|time|moment|minute)$/;
const MOST_MODIFIERS = 6;

/** True after "the", "my old", "two", "Bob's" or "warm". False after "saw", "with" or "the dog chased". */
export function isOpened(place: Place): boolean {
  const { before, wanted } = place;
  if (wanted.sort === 'verb' || wanted.sort === 'adverb') return false;
  const line = before.slice(before.lastIndexOf('\n', before.trimEnd().length) + 1).replace(HESITATION, '');
  const written = line.match(TOKEN) ?? [];
  const words = written.map((word) => word.toLowerCase()).reverse();
  const [last = ''] = words;
  if (followsDeterminer(words, wanted.sort === 'adjective' || wanted.sort === 'number')) return true;
  if (wanted.sort !== 'thing') return false;
  return HONORIFIC.test(last) || isDescribed(words) || isBareNoun(place, written.at(-1) ?? '');
}

/** `words` run backwards from the blank. A blank that describes can follow no noun in its own phrase. */
function followsDeterminer(words: string[], describes: boolean): boolean {
  const at = words.slice(0, MOST_MODIFIERS + 1).findIndex((word) => isDeterminer(word) || !mayModify(word));
  const [determiner = '', lead = ''] = at < 0 ? [] : words.slice(at, at + 2);
  if (!isDeterminer(determiner) || (determiner === 'that' && REPORTING.test(lead))) return false;
  // "In 1066 ___" and "on day 3 ___" count nothing.
  if (/^(?:1\d|20)\d\d$/.test(determiner) && PREPOSITIONS.has(lead)) return false;
  const between = words.slice(0, at).reverse();
  if (between.length === 0) return !(determiner === 'her' && GIVING.test(lead));
  let afterNoun = false;
  for (const [index, word] of between.entries()) {
    if (word === ',') {
      if (afterNoun || index === 0) return false;
    } else if (isAdjective(word) || isAdverb(word)) afterNoun = false;
    else if (isInflectedVerb(word) && !word.endsWith('s')) {
      // "the stolen ___" describes, where "the dog chased ___" has moved on, and so has "this chased ___".
      if (afterNoun || (index === 0 && /^(?:this|that|which)$/.test(determiner))) return false;
    } else if (isPlural(word)) return false;
    else afterNoun = true;
  }
  return !afterNoun || !(describes || GIVING.test(lead) || TIME.test(words[0] ?? ''));
}

function mayModify(word: string): boolean {
  return word === ',' || (/^[\p{L}\d]/u.test(word) && !isOutsideNounPhrase(word));
}

/** An adjective with no determiner: "like warm ___". One that is a verb too may be an order: "Clean ___". */
function isDescribed([last = '', lead = '']: string[]): boolean {
  if (!mayModify(last) || !isAdjective(last)) return false;
  const alsoVerb = /^(?:open|close|clean|clear|dry|empty|free|warm|cool|wet|slow|calm|roast|fake|spare)$|ing$/;
  return !alsoVerb.test(last) || (lead !== 'to' && PREPOSITIONS.has(lead)) || /ing$/.test(lead);
}

/** Where English wants no article: "go by ___", "a kind of ___", and inside a name such as "Burger ___". */
function isBareNoun({ before, after, changes }: Place, last: string): boolean {
  if (/\b(?:kinds?|sorts?|types?|breeds?|species|brand|eye|essence|cream) of $/i.test(before)) return true;
  if (/\b(?:go|goes|went|travel\w*|arriv\w+|came|come|left|leave|escap\w+|sent)\b(?: \w+){0,2} by $/i.test(before)) {
    return true;
  }
  if (!changes.includes('title')) return false;
  return /^ \p{Lu}/u.test(after) || (/^\p{Lu}/u.test(last) && before.endsWith(' ') && mayModify(last.toLowerCase()));
}
