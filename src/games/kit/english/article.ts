import { createRequire } from 'node:module';
import { remembered } from '../remembered.js';
import { isShouted } from './case.js';
import { isWord } from './lexicon.js';

type Article = 'a' | 'an';
type Indefinite = (word: string, options: { articleOnly: true; numbers?: 'colloquial' }) => Article;

const require = createRequire(import.meta.url);

// indefinite lists whole words. These cover the families that it misses.
const SILENT_H = /^(?:hour|heir|honest|hono|hors$|herbal)/;
const SOUNDS_LIKE_Y_OR_W = /^(?:eu|ew[eo]|u[bfkrstv][aeiou](?<!^ube)|ukr|uni(?![mnr]|de)|unanim|ones(?:ie|elf)|oui)/;
/** No English word starts so, which makes it initials, however it was typed: fbi, mp3, Xbox. */
const UNSAYABLE =
  /^(?:f[bcdmpt]|h[bdpqrt]|l[cgps]|m[bglpv]|mr[in]|n[bdfhpst]|r[bgnpsv]|s(?:d|ms|uvs?$)|x[^aeiouy]|u[hs][bf]|u[kv]$)/;
/** Initials that could be said as a word, and are not. */
const SPELLED_OUT = /^(?:LED|US|SOS|SAT|RN|MA|MIT|MOT|SEC|LOL|RIP|SOB|SOC|SOP|LAX)$/;
/** Initials smooth enough to be said as a word: NASA, SCUBA, and the single syllable of NAT or SIM. */
const SAYABLE = /^(?:[FHLMNRS]|F[LR]|S[CHKLMNPTW]R?)[AEIOU](?:(?!ACP|PD).{2}|[BCDGMNPTXZ]$)/;

/** The article that fits the sound a phrase starts with: an hour, a ewe, an FBI agent, an 8-ball. */
export function articleFor(phrase: string): Article {
  const plain = phrase
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[æœø]/gi, 'e')
    // The first letter of s'more or L'Oreal is a sound, not an initial.
    .replace(/^(\P{L}*\p{L})['’](\p{L}{2,})/u, (_, letter: string, rest: string) => (letter + rest).toLowerCase());
  const [start = ''] = /\d[\d,]*|\p{Lu}{2,}(?=s\b)|\p{L}+/u.exec(plain) ?? [];
  return articleForWord(start);
}

const articleForWord = remembered((start): Article => {
  const indefinite: Indefinite = require('indefinite');
  // Without a comma, 1800 is "eighteen hundred".
  if (/^\d/.test(start))
    return indefinite(start, { articleOnly: true, numbers: start.includes(',') ? undefined : 'colloquial' });
  const word = start.toLowerCase();
  if (isInitials(start)) return indefinite(start.charAt(0).toUpperCase(), { articleOnly: true });
  if (SILENT_H.test(word)) return 'an';
  if (SOUNDS_LIKE_Y_OR_W.test(word)) return 'a';
  return indefinite(word, { articleOnly: true });
});

function isInitials(word: string): boolean {
  if (word.length === 1 || SPELLED_OUT.test(word) || UNSAYABLE.test(word.toLowerCase())) return true;
  return isShouted(word) && !SAYABLE.test(word) && !(/[AEIOUY]/.test(word) && isWord(word.toLowerCase()));
}
