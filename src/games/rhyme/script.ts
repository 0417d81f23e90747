import type { Random } from '../kit/random.js';
import type { Script } from '../party/party.js';
import { completed } from './phrase.js';

/** The first blank is the ending, on which the rest pile up. */
const ENDING = 0;

const THINGS =
  `anxious walrus, bagpiper, borrowed goat, damp wizard, dentist on stilts, enormous baby, ghost in slippers,
  goose with a grudge, haunted toaster, lost astronaut, mayor's twin, moth in a waistcoat, off-duty pirate, polite shark,
  retired dragon, robot butler, runaway trolley, singing plumber, sleepwalking duke, smug flamingo, snail in a hurry,
  suspicious pudding, tiny sheriff, tuba, very old hamster, yeti next door`.split(/,\s+/);

const DEEDS = `adopted, apologised to, arrested, bounced off, chased, danced with, fell in love with, gift-wrapped,
  hid behind, hypnotised, interrupted, juggled, knitted a hat for, licked, married, outwitted, painted, sat on, serenaded,
  sneezed at, startled, swallowed, tickled, tripped over, winked at, wrote a poem about`.split(/,\s+/);

const FATES = `ate Tuesday, came to tea, fell in the soup, Grandma won, knew too much, lived in the fridge,
  missed the bus, nobody ordered, ruined the picnic, saved the day, time forgot, would not go to bed`.split(/,\s+/);

const clauseFor = (blank: number, random: Random): string => random.pick(blank === ENDING ? FATES : DEEDS);
const anyPhrase = (blank: number, random: Random): string =>
  `the ${random.pick(THINGS)} that ${clauseFor(blank, random)}`;

export const script: Script = {
  title: 'The Rhyme That We Built',
  unit: 'phrase',
  rules: ['Take turns adding “the ___ that ___”, unseen. The phrases pile up as in The House That Jack Built.'],
  question: (blank, { random }) => ({
    label: 'the ___ that ___',
    hint:
      blank === ENDING
        ? 'every verse will end on this, so make it complete'
        : 'stop at the verb, since another phrase comes straight after it',
    example: anyPhrase(blank, random),
  }),
  choose: (blank, { random }) => anyPhrase(blank, random),
};

/** What a player typed, made to run on in mid-sentence: "Goat." may become "the goat that tickled". */
export function asPhrase(typed: string, blank: number, random: Random): string {
  return completed(typed, blank === ENDING, () => clauseFor(blank, random));
}
