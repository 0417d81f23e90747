import { ing, isPast, isPlural, past, plainVerb, plural, singular, thirdPerson } from '../../../kit/english.js';
import type { Form } from '../label.js';
import type { Place } from './place.js';

const makers: Record<Form, (words: string) => string> = {
  plain: plainVerb,
  past: (words) => (isPast(words) ? words : past(words)),
  ing,
  'third person': thirdPerson,
  plural: (words) => plural(words.replace(/^one (?!of )(?=\S+$)/i, '')),
};

/** The form that the label asks for, made from whichever was typed. */
export function inForm(words: string, { wanted, changes, before, after }: Place): string {
  if (changes.some((change) => change === 'plural' || change === 'past' || change === 'ing')) return words;
  if (wanted.form) return makers[wanted.form](words);
  if (wanted.sort !== 'thing') return words;
  // The story supplies the s of "{noun}s", and "a/an {noun}" can hold only one.
  const wantsOne = /^s\b/.test(after) || /\b(?:a\/an|a ?\(n\)|an?) $/i.test(before);
  return wantsOne && !/\d|\b(?:and|two|three)\b/.test(words) && isPlural(words) ? singular(words) : words;
}
