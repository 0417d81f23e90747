/** Works out which verb one lower-case word is, and in which form. */
import { type Ending, isVerb, pastOf, SHORT_SYLLABLE, spellings } from './conjugate.js';
import { irregularVerbs } from './irregular-verbs.js';
import { compounds, isPrefix, isWord, withoutS, wordSet } from './lexicon.js';

export interface Verb {
  base: string;
  /** A past participle counts as a past. */
  form: 'plain' | 'past' | 'ing' | 'third';
}

const BE_AND_HAVE = new Map<string, Verb>([
  ['am', { base: 'be', form: 'third' }],
  ['is', { base: 'be', form: 'third' }],
  ['are', { base: 'be', form: 'third' }],
  ['has', { base: 'have', form: 'third' }],
  ['does', { base: 'do', form: 'third' }],
]);
/** Pasts of one verb that are everyday verbs themselves. */
const ALSO_PLAIN = wordSet('saw lay found bore wound ground bound rebound resent overlay underlay smelt rent');
/** Words that only seem to give up an ending, or that the dictionary would take for verbs. */
const NOT_VERBS = wordSet(`a an the my your his her its our their this that these those some any no not yes i you he she
  it we they me him us them what who why how when where which and or but if so as at by for from in of on to with too very
  is could would should shall may might must one two three ok okay oh evening wicked rugged ragged crooked`);
/** Nouns that are a verb with an e added, so that "aiding" is not from "aide". */
const NOT_THE_STEM = wordSet('aide suite grille steppe butte caste envelope barre belle grippe matte severe shoppe');

/** The verb that a word is, or nothing when it is plainly something else, such as "the", "happy" or "spaghetti". */
export function readVerb(word: string): Verb | undefined {
  const special = BE_AND_HAVE.get(word);
  if (special) return special;
  if (NOT_VERBS.has(word) || !/^[a-zà-ÿ]{2,40}$/.test(word)) return undefined;
  const { pasts, bases } = irregularVerbs();
  if (pasts.has(word) || ALSO_PLAIN.has(word)) return { base: word, form: 'plain' };
  const irregular = bases.get(word);
  if (irregular && irregular !== word) return { base: irregular, form: 'past' };
  const inflected = readEnding(word, isVerb);
  if (isVerb(word) && !(inflected && isVerb(`${word}e`))) return { base: word, form: 'plain' };
  if (inflected) return inflected;
  return readCompound(word) ?? (isWord(word) ? readNoun(word) : readSlang(word));
}

/** Takes off -ed, -ing or -s, if that leaves a word that `accepts`. */
function readEnding(word: string, accepts: (base: string) => boolean): Verb | undefined {
  const [, stem, ending] = /^(.*[aeiouy].*)(ed|ing)$/.exec(word) ?? [];
  if (!stem) {
    const base = withoutS(word).find((base) => !NOT_THE_STEM.has(base) && accepts(base));
    return base ? { base, form: 'third' } : undefined;
  }
  const found = stemsOf(stem, ending === 'ed' ? 'ed' : 'ing').filter(accepts);
  // "putting" is from put, but "putted" from putt.
  const base = found.find((base) => irregularVerbs().pasts.has(base) === (ending === 'ing')) ?? found[0];
  return base ? { base, form: ending === 'ed' ? 'past' : 'ing' } : undefined;
}

/** Every base that could be spelt as this stem and ending, likeliest first. */
function stemsOf(stem: string, ending: Ending): string[] {
  const short = stem.slice(0, -1);
  return [`${stem}e`, stem, short, `${short}y`, `${short}ie`].filter(
    (base) => !NOT_THE_STEM.has(base) && !NOT_VERBS.has(base) && spellings(base, ending).includes(stem + ending),
  );
}

/** A compound that the dictionary has in part or not at all: babysat, photobombed. */
function readCompound(word: string): Verb | undefined {
  for (const [start, end] of compounds(word)) {
    const irregular = irregularVerbs().bases.get(end);
    if (
      irregular &&
      irregular !== end &&
      isVerb(start + irregular) &&
      pastOf(start + irregular) === start + pastOf(irregular)
    )
      return { base: start + irregular, form: 'past' };
    if (isWord(word) && !isPrefix(start)) continue;
    // "simping" is no kind of ping.
    if (isVerb(end) && !/(?:ing|[^e]ed)$/.test(word)) return { base: word, form: 'plain' };
    const verb = readEnding(end, isVerb);
    // "unwashed" and "remains" have no verb of their own.
    if (verb && (!isWord(word) || isWord(start + verb.base))) return { base: start + verb.base, form: verb.form };
  }
  return undefined;
}

const NOUN_OR_ADJECTIVE = /(?:[aiouys]|ed|ing|ful|ion|ment|[ai]ble|ive|ic|est)$/;
const VERB_SUFFIX = /(?:ize|ify|ate)$/;

function syllables(word: string): number {
  return word.replace(/(?<!l)e$/, '').match(/[aeiouy]+/g)?.length ?? 0;
}

/** People make verbs of short nouns ("to beer", "to penguin"), but not of long ones or of adjectives. */
function readNoun(word: string): Verb | undefined {
  const isAdjective = isWord(`${word}ly`) && isWord(`${word}ness`);
  const usable = VERB_SUFFIX.test(word) || (syllables(word) <= 2 && !NOUN_OR_ADJECTIVE.test(word));
  return usable && !isAdjective ? { base: word, form: 'plain' } : undefined;
}

/** How the stem of a made-up verb may end. "Beijing" and "Alfred" do not. */
const SAYABLE_END =
  /(?:[aeiouy][b-df-gk-npr-tv-z]|([b-z])\1|[cs]h|th|ck|[lmnrs][bdfgkpt]|[lnr][cvz]|r[lmn]|[b-gkptz]l)$/;
const NEEDS_E = /(?:[cv]|[^z]z|[aeiou]s|[dr]g|[b-gkptz]l|[aeiouy].*[^aeiou]at)$/;

/** A word in no dictionary, read by its spelling alone. */
function readSlang(word: string): Verb | undefined {
  const fromNoun = readEnding(word, (base) => base.length > 2 && isWord(base));
  if (fromNoun) return fromNoun;
  const [, stem, ending] =
    /^(.*[aeiouy].*?)(?<!e(?=ed))(ed|ing|(?<=[sxz]|[cs]h)es|(?<=[^aeiosu]|[b-gkptz]le)s)$/.exec(word) ?? [];
  if (!stem) return /[aeiouy]/.test(word) && !/[^s]s$/.test(word) ? { base: word, form: 'plain' } : undefined;
  const base = ending === 's' ? stem : guessBase(stem);
  if (!base || (syllables(base) > 1 && !/(?:ize|ify|ate|le|er|en|ish|ain|ck|ok|[^aeiou]y)$/.test(base)))
    return undefined;
  return { base, form: ending === 'ed' ? 'past' : ending === 'ing' ? 'ing' : 'third' };
}

function guessBase(stem: string): string | undefined {
  if (/if[iy]$/.test(stem)) return `${stem.slice(0, -1)}y`;
  if (!SAYABLE_END.test(stem)) return undefined;
  if (/([^flsz])\1$/.test(stem)) return stem.slice(0, -1);
  return SHORT_SYLLABLE.test(stem) || NEEDS_E.test(stem) ? `${stem}e` : stem;
}
