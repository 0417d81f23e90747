/** Grammar for people's words and phrases. It is synchronous: each word list loads when first needed. */
export { articleFor } from './english/article.js';
export { capitalise, sentenceCase, title, upper } from './english/case.js';
export { commonness, isWord } from './english/lexicon.js';
export { isPlural, plural, singular } from './english/nouns.js';
export { ing, isPast, past, plainVerb, thirdPerson } from './english/verbs.js';
