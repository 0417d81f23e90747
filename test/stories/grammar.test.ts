import { expect, test } from 'vitest';
import { fillStory } from '../../src/games/madlib/story/fill.js';
import { filled, storyOf } from './helpers.js';

test.each([
  ['A/an {x} met a(n) {x}, A/AN {x}', ['owl', 'ewe', 'ELK'], 'An owl met a ewe, AN ELK'],
  ['a/an "{x}", a/an\n{x}, a/an old {x}', ['egg', 'hour', 'cat'], 'an "egg", an\nhour, an old cat'],
  ['I saw a/an {x}. A/an {x} left.', ['the moon', 'a dog'], 'I saw the moon. A dog left.'],
  ['{x} ran. {x}! "{x}?" {x}\n\n{x}', ['a', 'b', 'c', 'd', 'iPod'], 'A ran. B! "C?" D\n\niPod'],
  ['I like\n{x}, e.g. {x}... {x}', ['a', 'b', 'c'], 'I like\na, e.g. b... c'],
  ['I said, "{x}." It goes "{x}"', ['hi', 'moo'], 'I said, "Hi." It goes "moo"'],
  ['"Go!" {verb} Al. "So," I said, "{x}."', ['sang', 'no'], '"Go!" sang Al. "So," I said, "no."'],
  ['Buy:\n- {x}\n- {x} it well.', ['eggs', 'shake'], 'Buy:\n- eggs\n- Shake it well.'],
  ['a/an {x #m|plural} {#m|plural|upper}', ['ox'], 'an oxen OXEN'],
])('polish of %j', (text, answers, expected) => {
  expect(filled(storyOf(text), answers)).toBe(expected);
});

test('without polish the text is as written', () => {
  expect(filled(storyOf('{x}, a/an {x}'), ['hi', 'owl'], false)).toBe('hi, a/an owl');
});

test('an answer is never read as markup', () => {
  const answers = ['$& {noun} :!', 'a/an owl. so'];
  expect(fillStory(storyOf('Say {x} or {x}'), answers, { polish: true })).toEqual([
    { text: 'Say ' },
    { text: answers[0], blank: 0 },
    { text: ' or ' },
    { text: answers[1], blank: 1 },
  ]);
});
