/** The singular and plural of one lower-case noun. */
import { commonness, compounds, isWord, withoutS, withS, wordSet } from './lexicon.js';

const pairs = (text: string): [string, string][] =>
  text.split(/\s*[,\n]\s*/).map((pair) => [pair.split(' ')[0] ?? '', pair.split(' ')[1] ?? '']);

/** Irregular plurals that carry over to compounds: snowmen, werewolves. */
const NATIVE = pairs(`woman women, man men, child children, person people, foot feet, tooth teeth, goose geese
  mouse mice, louse lice, calf calves, half halves, elf elves, self selves, shelf shelves, wolf wolves, knife knives
  life lives, wife wives, leaf leaves, loaf loaves, sheaf sheaves, thief thieves, hoof hooves, scarf scarves
  dwarf dwarves, wharf wharves`);
/** Latin and Greek plurals are here only where everyday speech prefers them. */
const PLURALS = new Map([
  ...NATIVE,
  ...pairs(`ox oxen, die dice, cactus cacti, fungus fungi, nucleus nuclei, radius radii, stimulus stimuli, alumnus alumni
  bacillus bacilli, locus loci, magus magi, alga algae, larva larvae, pupa pupae, vertebra vertebrae, alumna alumnae
  bacterium bacteria, datum data, ovum ova, stratum strata, erratum errata, millennium millennia, criterion criteria
  phenomenon phenomena, matrix matrices, vertex vertices, vortex vortices, codex codices, genus genera, axis axes
  werewolf werewolves, merman mermen, madame mesdames, monsieur messieurs, paparazzo paparazzi`),
]);
const SINGULARS = new Map([
  ...[...PLURALS].map(([one, many]): [string, string] => [many, one]),
  ...pairs(
    'octopi octopus, hippopotami hippopotamus, antennae antenna, formulae formula, indices index, axes axe, buses bus',
  ),
]);
/** These end like an irregular noun, and are regular. */
const REGULAR = wordSet('bigfoot lowlife mongoose sabertooth bluetooth walkman pacman german roman superhuman batman');

/** The same for one as for many. */
const INVARIANT =
  /(?:fish|sheep|deer|fowl|folk|(?:air|space|hover|water)craft)$|^(?:moose|elk|bison|swine|shrimp|salmon|trout|tuna|cod|bass|krill|plankton|caribou|buffalo|antelope|wildebeest|koi|carp|squid|quail|grouse|halibut|mackerel|herring|haddock|pike|perch|offspring|series|species|corps|chassis|pok[eé]mon|samurai|jedi|sushi)$/;
/** Mass nouns that the dictionary gives an -s, mostly because they are verbs too. It shows the rest by having none. */
const MASS =
  wordSet(`rice bread butter milk bacon beef pork broccoli spinach garlic ketchup flour honey pasta popcorn corn
  gravy lard yeast research traffic lightning thunder golf music mud dust snow sleet sweat drool blood snot slime fur
  money cash mail junk trash garbage rubbish litter glitter gold silver wood wool cotton steam smoke knowledge evidence
  software weather wildlife stuff news jazz fun luck health help courage poetry machinery jewelry laundry hay manure
  phlegm mucus pus vomit toothpaste lava oxygen dirt cholesterol confetti graffiti ramen ravioli macaroni
  toast cereal lettuce cauliflower okra arugula rhubarb squash seaweed zucchini salami pepperoni spam calamari naan equipment staff`);
/** Plurals with no singular, or whose singular is another thing. */
const ONLY_PLURAL =
  wordSet(`cattle police vermin clothes pants underpants sweatpants trousers jeans shorts tights briefs
  boxers overalls pajamas panties leggings lederhosen scissors pliers tongs tweezers glasses sunglasses goggles binoculars
  headphones thanks remains grits dice antics media clergy abs biceps triceps bellows barracks headquarters
  crossroads means blues checkers`);
/** Singulars that look like another word with an -s. */
const SINGULAR_IN_S =
  /^(?:news|lens|gas|yes|his|chaos|cosmos|kudos|bias|mumps|measles|diabetes|herpes|rabies|billiards|physics|[a-z]*(?:matics|nomics|nastics|litics|robics|letics))$/;

export function isMassOrInvariant(word: string): boolean {
  return MASS.has(word) || INVARIANT.test(word);
}

export function pluralOf(word: string): string {
  if (isMassOrInvariant(word) || isPluralWord(word)) return word;
  const irregular = PLURALS.get(word);
  if (irregular) return irregular;
  const regular = withS(word);
  if (REGULAR.has(word)) return regular;
  const compound = changeEnd(word, NATIVE);
  if (compound && (isWord(compound) || !isWord(regular))) return compound;
  if (word.endsWith('sis') && word.length > 4) return `${word.slice(0, -2)}es`;
  // A noun that the dictionary knows only in the singular is a mass noun: clothing, chess, debris.
  const counted = [regular, `${word}s`].find((form) => commonness(form) !== undefined);
  return counted ?? (isWord(word) ? word : regular);
}

/** Swaps the end of a compound, such as snow-man. The dictionary vouches for those with no word in front: hench-man. */
function changeEnd(word: string, changes: [string, string][]): string | undefined {
  for (const [from, to] of changes) {
    if (!word.endsWith(from)) continue;
    const changed = word.slice(0, -from.length) + to;
    if (isWord(changed) && isWord(word) && changed.length > 4) return changed;
    if (compounds(word).some(([, end]) => end === from) && (!isWord(word) || from === 'person')) return changed;
  }
  return undefined;
}

/** "lens" is singular, since there are lenses. "teases" and "copses" say nothing about teas and cops. */
function takesEs(word: string): boolean {
  return isWord(`${word}es`) && (!isWord(word.slice(0, -1)) || /^(?:us|yes|summons)$/.test(word));
}

export function isPluralWord(word: string): boolean {
  if (ONLY_PLURAL.has(word) || singularOf(word) !== word) return true;
  if (isMassOrInvariant(word) || SINGULAR_IN_S.test(word)) return false;
  return /[^aious]s$/.test(word) && !takesEs(word);
}

const NATIVE_REVERSED = NATIVE.map(([one, many]): [string, string] => [many, one]);

export function singularOf(word: string): string {
  if (ONLY_PLURAL.has(word) || isMassOrInvariant(word) || SINGULAR_IN_S.test(word) || word === 'data') return word;
  const irregular = SINGULARS.get(word);
  if (irregular) return irregular;
  // "ramen" and "specimen" are no compounds of men, nor "olives" of lives.
  const compound = isWord(`${word}s`) ? undefined : changeEnd(word, NATIVE_REVERSED);
  if (compound) return compound;
  if (!/.[^s]s$/.test(word) || takesEs(word)) return word;
  const [known] = withoutS(word);
  if (known) return known;
  if (word.endsWith('ses') && isWord(`${word.slice(0, -2)}is`)) return `${word.slice(0, -2)}is`;
  if (isWord(word) || /[aiu]s$/.test(word)) return word;
  return word.replace(/(?<=x|ss|zz|[cs]h)es$|s$/, '');
}
