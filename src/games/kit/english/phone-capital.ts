/** A phone starts every message with a capital. This tells that capital from one that the word needs. */
import { commonness, wordSet } from './lexicon.js';
import { readVerb } from './read-verb.js';

/** In the dictionary in lower case, but far likelier to be meant as a people, a place or a brand. */
const PROPER = wordSet(`french dutch german english danish polish swiss welsh irish scottish spanish turkish roman
  greek viking afghan siamese swede martian gothic spartan victorian bohemian china japan morocco panama wales
  shanghai manila hamburg boston berlin brazil bolivia holland india congo alaska texas mars earth pluto god
  barbie batman superman napoleon google twitter skittles coke sprite jacuzzi ford tesla jeep amazon zumba jedi
  bible christian olympic august pacific atlantic styrofoam snickers nerf murphy monopoly
  alps acropolis antarctic arctic apollo atlantis badlands bermudas congress colorado cyclops cupid everglades frankfurt
  geneva goldilocks hades himalayas illuminati kremlin lucifer manhattan mayflower mecca medusa oxford pandora
  parliament pentagon renaissance riviera sabbath thanksgiving passover titanic tonga waterloo york yule
  baptist basque celt democrat latino protestant republican soviet neanderthal machiavellian venetian vulcan
  cheerios chevy corvette dumbo fiat hummer muzak nickelodeon pampers scrabble scrooge sears snoopy sputnik xerox yahoo
  catholic christmassy dalmatian disney doberman heimlich herculean macarena nordic chihuahua pekingese photoshop rottweiler
  stetson uber venmo venmoed venmoing wellington`);
/** The ones that are everyday verbs too. */
const PLAIN_VERBS = wordSet('polish scrabble snickers pampers mars sears nerf');
/** Nouns as well, so they are names only when they stand alone: "Jack", but "jack rabbit". */
const FIRST_NAMES = wordSet(`barney benny beth bill billy bob bobby brad carl carol chad charlie chuck dan dean don
  frank fred gene glen graham hank harry homer jack jake jane jenny jerry jess jill jimmy joe john johnny josh ken lee
  louis marc marge maria mark martin matt max meg mick mickey mike molly nancy nelson nick pam pat peter ralph randy rex
  rick rob roger romeo sally smith sue tammy ted terry timothy toby tom tommy tony troy veronica victor victoria wally
  warren will
  abigail ana anna ariel ben benedict benjamin bertha brent charlotte christie clarence colleen daphne dexter donna dora
  eddy ester eve franklin fritz garth gilbert ginny heather hector henry jasper jean joey kelly kent kris kyle lewis
  logan lulu marcel mavis maxwell maya mel milo morris nelly noel otto patty perry phoebe rhea ruth serena sheila
  shelly sherry sonny spencer`);
/** Everyday words that the dictionary lacks: new ones, foods, and British spellings. */
const UNLISTED = wordSet(`acai aioli airpod alfredo bajillion beatbox beatboxing blobfish bling boba bodysuit boogie
  booger bro bruh bussin cafe carbonara cheugy chipotle chonk chonky churro ciabatta cosplay cringe crossfit dab derp dino
  dodgeball doggo doughnut edamame esports fajita fidget floof froyo gamer gazillion glowstick goo goop guac gyoza
  hangry hashbrown hoodie hotdog hoverboard icecream influencer itsy itty jalapeno jeggings jello jetpack jetski kimchi
  kombucha lightsaber loofah manbun matcha meme mochi noob nugget onesie parkour pho pickleball pinata pinky poke poo
  poutine quokka rizz romcom sasquatch skibidi slurpee slushie smore snorkel spork sus tater teeny tighty tiramisu
  toastie tuk tushy velociraptor vlog vlogger wasabi wedgie webcam wifi wombat yeet yucky zit zoomies
  aeroplane aluminium armour aubergine colour colourful cosy courgette favourite flavour grey humour jewellery kerb
  marvellous mould mouldy moustache mum neighbour odour plough pyjamas theatre tyre woolly yoghurt`);

/** Compounds that end so are common nouns, listed or not. */
const COMMON_END = /...(?:fish|berry|bug|worm|bird|house|board|cake|sauce|doodle|saur|saurus|ologist|phobia|ness)$/;

/** A word this far down the dictionary is as likely to be meant as a name: an alp, or a sharpie. */
const RARE = 60;

const PLAIN_START = /^(?:\p{Lu}\p{Ll}+|A(?= .))(?![\p{L}\d&_]|\.\S|-\p{Lu})/u;

/** Whether a lower-case word is most likely a people, a place or a brand. */
export function isProper(word: string): boolean {
  return PROPER.has(word) || PROPER.has(word.replace(/(?<=[^s]{5})s$/, ''));
}

interface Clues {
  isCoined?: (word: string) => boolean;
  noNames?: boolean;
}

/**
 * Lowers a first capital that only the phone put there. Names, initials, SHOUTING, Title Case and odd spellings stay.
 * So does a word that no dictionary knows, unless `isCoined` vouches for it. Where no name can stand, as for a verb,
 * "Rob" and "Polish" are common words.
 */
export function withoutPhoneCapital(text: string, { isCoined, noNames }: Clues = {}): string {
  const [first] = PLAIN_START.exec(text) ?? [];
  if (!first) return text;
  const word = first.toLowerCase();
  const rest = text.slice(first.length);
  if (/^(?:an?|the|some|my|your|his|her|our|their)$/.test(word)) {
    const isTitle = /^(?:my|your|our)$/.test(word) && /^ \p{Lu}\p{Ll}+ \p{Lu}/u.test(rest);
    return isTitle || (word === 'a' && /^ \P{Ll}+ \P{Ll}+$/u.test(rest)) ? text : word + rest;
  }
  const isName = noNames ? isNamedVerb(word, rest) : startsName(word, rest);
  if (isName || rest.startsWith('. ')) return text;
  return isCommon(word) || isCoined?.(word) ? word + rest : text;
}

/** "Googling" and "Irish dancing". A name after a verb is only its object: "tickle Grandma". */
function isNamedVerb(word: string, rest: string): boolean {
  const base = readVerb(word)?.base ?? word;
  if (PROPER.has(base) && !PLAIN_VERBS.has(base) && !PLAIN_VERBS.has(word)) return true;
  return (
    (rest.match(/ \p{Lu}\p{Ll}/gu) ?? []).length > 1 || (base === word && !isCommon(word) && /^ \p{L}/u.test(rest))
  );
}

function startsName(word: string, rest: string): boolean {
  // A possessive with nothing to own is a shop or a brand: "Domino's".
  if (isProper(word) || /^['’]s$/.test(rest)) return true;
  return (FIRST_NAMES.has(word) && /^(?:['’]s\b| from | the |\P{L}*$)/u.test(rest)) || continuesName(rest);
}

function isCommon(word: string): boolean {
  const plain = word.normalize('NFD').replace(/\p{M}/gu, '');
  const isKnown = (form: string): boolean => UNLISTED.has(form) || COMMON_END.test(form);
  return (commonness(plain) ?? RARE) < RARE || isKnown(plain) || isKnown(plain.replace(/s$/, ''));
}

/**
 * A later capital or number is evidence of a name: "Brie de Meaux", "Model T", "Route 66". One that its word always has
 * is not: "Cold French fries", "Broken TV", "Things I regret".
 */
function continuesName(rest: string): boolean {
  if (/^[ -]\d+(?: |$)|^-its?\b| \p{Lu}\p{Ll}+$/u.test(rest)) return true;
  const capitals = rest.match(/(?<![\p{L}'’])\p{Lu}\p{L}*(?!-|\p{L})/gu) ?? [];
  return capitals.some((word) => !PROPER.has(word.toLowerCase()) && !/^(?:I$|(?![IVX]+$)\p{Lu}{2})/u.test(word));
}
