import { expect, test } from 'vitest';
import { articleFor, ing, past, plural, title } from '../../src/games/kit/english.js';

const list = (text) => text.trim().split(/\s*[,\n]\s*(?!\d{3})/);

/** Checks each `from > to` in a list. */
function expectChanges(change, text) {
  const pairs = list(text).map((pair) => pair.split(' > '));
  expect(pairs.map(([from]) => [from, change(from)])).toEqual(pairs.map(([from, to]) => [from, to ?? from]));
}

test('the article fits the sound', () => {
  const phrases = list(`an apple, a pear, an hour, an hourglass, an heirloom, an honest cat, a house, a ewe, a ukulele
    a unicorn, an uninvited guest, an unidentified smell, an umbrella, a European, a one-eyed cat, an onion, a onesie
    an FBI agent, an fbi agent, a UFO, a USB stick, an SUV, an MP3, an LED, a NASA probe, an X-ray, a xylophone
    an Xbox, a U-turn, an R2 unit, an 8-ball, an 11th hour, an 18-wheeler, an 1800s hat, a 1,800 fine, a 110, an 11,000
    an $80 hat, an "odd" one, an éclair, an UMBRELLA, a MOUSE, a HUGE one, an HOUR, a Mr. Bean, a yak, a 🦆, an Uber`);
  const fitted = phrases.map((phrase) => phrase.replace(/^an? (.*)/, (_, rest) => `${articleFor(rest)} ${rest}`));
  expect(fitted).toEqual(phrases);
});

test('plural', () => {
  expectChanges(
    plural,
    `mouse > mice, child > children, wolf > wolves, cactus > cacti, potato > potatoes, bus > buses, lens > lenses
    blouse > blouses, snowman > snowmen, werewolf > werewolves, human > humans, stadium > stadiums, quiz > quizzes
    monarch > monarchs, cheese > cheeses, omen > omens, zorb > zorbs, sheep, goldfish, moose, furniture
    cats, glasses, geese, people, firemen, emus, scissors, yeeters, ice cream cones, 🦆
    ice cream cone > ice cream cones, cup of tea > cups of tea, mother-in-law > mothers-in-law, a goose > geese
    jack-in-the-box > jack-in-the-boxes, passer-by > passers-by, baby's tooth > baby's teeth, fox! > foxes!
    Mouse > Mice, MOUSE > MICE, TV > TVs, iPhone > iPhones, Kennedy > Kennedys, Spider-Man > Spider-Men, PS5 > PS5s`,
  );
});

test('past', () => {
  expectChanges(
    past,
    `go > went, be > was, eat > ate, sing > sang, fly > flew, tear > tore, put, hop > hopped, cry > cried, see > saw
    sneeze > sneezed, snow > snowed, hoot > hooted, strut > strutted, gallop > galloped, panic > panicked
    overeat > overate, boogie > boogied, equip > equipped, yeet > yeeted, blop > blopped, need > needed
    danced, ran, went, running > ran, flies > flew, to swim > swam, Go > Went, RUN > RAN, apply glue > applied glue
    run away > ran away, take a nap > took a nap, slowly sink > slowly sank, sing and dance > sang and danced
    high-five > high-fived, deep-fry > deep-fried`,
  );
});

test('ing', () => {
  expectChanges(
    ing,
    `run > running, dance > dancing, die > dying, see > seeing, be > being, dye > dyeing, ski > skiing
    vomit > vomiting, begin > beginning, picnic > picnicking, swing > swinging, bring > bringing, singing
    ate > eating, jumps > jumping, run away > running away, Give up > Giving up, SWIM > SWIMMING`,
  );
});

test('title', () => {
  expectChanges(
    title,
    "the lord of the flies > The Lord of the Flies, my iPhone's TV > My iPhone's TV, e-mail > E-Mail",
  );
});
