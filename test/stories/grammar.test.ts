import { expect, test } from 'vitest';
import { sentenceAround } from '../../src/games/madlib/passages.js';
import { fillStory } from '../../src/games/madlib/story/fill.js';
import { filled, storyOf } from './helpers.js';

test.each([
  ['A/an {x} met a(n) {x}, A/AN {x}', ['owl', 'ewe', 'ELK'], 'An owl met a ewe, AN ELK'],
  ['a/an "{x}", a/an\n{x}, a/an old {x}', ['egg', 'hour', 'cat'], 'an "egg", an\nhour, an old cat'],
  ['I saw a/an {x}. A/an {x} left.', ['the moon', 'a dog'], 'I saw a moon. A dog left.'],
  ['{x} ran. {x}! "{x}?" {x}\n\n{x}', ['a', 'b', 'c', 'd', 'iPod'], 'A ran. B! "C?" D\n\niPod'],
  ['I like\n{x}, e.g. {x}... {x}', ['a', 'b', 'c'], 'I like\na, e.g. b... c'],
  ['I said, "{x}." It goes "{x}"', ['hi', 'moo'], 'I said, "Hi." It goes "moo"'],
  ['"Go!" {verb, past tense} Al. "So," I said, "{x}."', ['sang', 'no'], '"Go!" sang Al. "So," I said, "no."'],
  ['Buy:\n- {x}\n- {x} it well.', ['eggs', 'shake'], 'Buy:\n- eggs\n- Shake it well.'],
  ['a/an {x #m|plural} {#m|plural|upper}', ['ox'], 'an oxen OXEN'],
])('polish of %j', (text, answers, expected) => {
  expect(filled(storyOf(text), answers)).toBe(expected);
});

test.each([
  ['at the {place #p}, near {#p}, THE {#p|upper}', ['the DMV'], 'at the DMV, near the DMV, THE DMV'],
  ['the famous {adjective} {animal}', ['Moist', 'A yak'], 'the famous moist yak'],
  ['a/an {adjective} {noun}', ['Itchy.', 'The hat'], 'an itchy hat'],
  ['I ate {number} {plural noun}.', ['Six', 'A pea.'], 'I ate six peas.'],
  ["It is {name}'s {noun}.", ['bob!', 'My hat'], "It is Bob's hat."],
  ["It's {food}, said {name}.", ['A pie', 'My mom'], "It's a pie, said my mom."],
  ['The dog chased {animal}.', ['A cat'], 'The dog chased a cat.'],
  ['The {animal} {past tense verb} {food}.', ['A cat', 'Eat', 'A pie'], 'The cat ate a pie.'],
  ['I gave the dog {food} and gave her {food}.', ['a pie', 'a bun'], 'I gave the dog a pie and gave her a bun.'],
  ['The next day {animal} came.', ['a yak'], 'The next day a yak came.'],
  ['She said that {animal} bit that {animal}.', ['a yak', 'a cat'], 'She said that a yak bit that cat.'],
  ['I want a {noun}.', ['an egg'], 'I want an egg.'],
  ['I want a/an {noun} and two {noun}s.', ['Socks', 'cats'], 'I want a sock and two cats.'],
  ['I saw the {movie} and my {toy}.', ['The Thing', 'My Little Pony'], 'I saw The Thing and my My Little Pony.'],
  ['I named it {last name #n}ium, for {#n}.', ['curie.'], 'I named it Curieium, for Curie.'],
  ['Two {noun #n|plural}, the {#n|title}.', ['A mouse.'], 'Two mice, the Mouse.'],
  ['She {verb ending in -s} and can {verb}.', ['Ran', 'Twerking'], 'She runs and can twerk.'],
  ['He said "{exclamation}", then "{noise}".', ['"Ow!"', 'Moo?'], 'He said "Ow!" then "Moo?"'],
  ['Is it {food}? It is {food}: yes.', ['Ham!', 'Ham!'], 'Is it ham? It is ham: yes.'],
  ['I like {food}. See {noun}.com.', ['Ham. 😂', 'ham!'], 'I like ham 😂. See ham.com.'],
  ['I told {relative} and my {relative}.', ['Grandma', 'Grandma'], 'I told Grandma and my grandma.'],
  [
    'My {body part} is {adjective}, so I {verb} it.',
    ['Shin?', 'Janky.', 'Polish'],
    'My shin is janky, so I polish it.',
  ],
  ['Add {food}, {food}, {food}.', ['Mustard.', 'Jell-O', 'Swiss cheese'], 'Add mustard, Jell-O, Swiss cheese.'],
  ['Two {plural noun} can {verb}.', ['Cops', 'Belly flopped'], 'Two cops can belly flop.'],
  ['I met {noun} in {country}.', ['Bob', 'usa'], 'I met Bob in USA.'],
  ['The {plural noun} can {verb}, {name}.', ['______', '…', '[erased]'], 'The ______ can …, [erased].'],
  ['The {plural noun} {past tense verb}.', ['[erased]', '[erased]'], 'The [erased] [erased].'],
])('fitting of %j', (text, answers, expected) => {
  expect(filled(storyOf(text), answers)).toBe(expected);
});

test("an answer's closing mark ends its sentence, and a stop inside it does not", () => {
  const pieces = fillStory(storyOf('I saw {noun}. Then {noun} left.'), ['T. rex!', 'it'], { polish: true });
  expect(sentenceAround(pieces, 0).map(({ text }) => text)).toEqual(['I saw ', 'T. rex!', '']);
});

test('without polish the text is as written', () => {
  expect(filled(storyOf('{x}, a/an {x}'), ['hi.', 'An owl'], false)).toBe('hi., a/an An owl');
});

test('an answer is never read as markup', () => {
  const answers = ['$& :! {noun}', 'a/an owl. so'];
  expect(fillStory(storyOf('Say {x} or {x}'), answers, { polish: true })).toEqual([
    { text: 'Say ' },
    { text: answers[0], blank: 0 },
    { text: ' or ' },
    { text: answers[1], blank: 1 },
  ]);
});
