import { createCanvas, loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { altText } from '../../src/stories/picture/alt.js';
import { drawCard, measurer } from '../../src/stories/picture/card.js';
import { layOut } from '../../src/stories/picture/layout.js';
import { MARGIN } from '../../src/stories/picture/page.js';
import { widthOf, wrap } from '../../src/stories/picture/wrap.js';

const measure = measurer();
const ann = { id: '1', name: 'Ann' };
const crowd = Array.from({ length: 25 }, (_, id) => ({ id: String(id), name: `A guest with a long-ish name ${id}` }));
const answer = (words, by = ann.id) => ({ bold: { words, by } });
const story = (text, more = {}) => ({ title: 'Picnic', text, players: [ann], ...more });
const textOf = (line) => line.map(({ text }) => text).join('');
const runsIn = (told) => layOut(told, measure).lines.flatMap(({ line }) => line);
const wrapped = (texts, width) => {
  const runs = texts.map((text, style) => ({ text, style }));
  return [...wrap(runs, width, ({ text }) => text.length)].map(textOf);
};

test('lines break between words and after hyphens, and keep an answer with its comma', () => {
  expect(wrapped(['We saw a ', 'llama', ', a well-fed one.\n\n\nThe end'], 14)).toEqual([
    'We saw a',
    'llama, a well-',
    'fed one.',
    '',
    'The end',
  ]);
});

test('wrapping loses nothing, overflows nowhere and cuts no character', () => {
  const letters = ['a', 'b', ' ', '\n', '-', 'e\u0301', '👩🏽‍🚀', '日'];
  const text = fc.string({ unit: fc.constantFrom(...letters), maxLength: 60, size: 'max' });
  const property = fc.property(fc.array(text), fc.integer({ min: 7, max: 40 }), (texts, width) => {
    const lines = wrapped(texts, width);
    expect(lines.join('').replace(/\s/g, '')).toBe(texts.join('').replace(/\s/g, ''));
    for (const line of lines) {
      expect(line.length).toBeLessThanOrEqual(width);
      expect(letters.reduce((rest, letter) => rest.replaceAll(letter, ''), line)).toBe('');
    }
  });
  fc.assert(property, { seed: 6 });
});

test.each([
  ['a long word', story(['A ', answer('W'.repeat(100)), '.'])],
  ['a long title', story('Hi.', { title: `The ${'Very'.repeat(20)} ${'long '.repeat(30)}title` })],
  ['25 players', story('Hi.', { players: crowd })],
  ['the longest story', story('The quick goose sold six umbrellas to me. '.repeat(476))],
])('%s stays on the paper, whole', (_, told) => {
  const { width, height, lines } = layOut(told, measure);
  for (const { line, x, y } of lines) {
    expect(x).toBeGreaterThanOrEqual(MARGIN);
    expect(x + widthOf(line)).toBeLessThanOrEqual(width - MARGIN);
    expect(y).toBeLessThan(height - MARGIN);
  }
  const words = [told.text].flat().map((part) => part.bold?.words ?? part);
  const all = [told.title, ...words, 'Played by', ...told.players.map(({ name }) => name)];
  const squeezed = (texts) => texts.join('').replace(/[\s\u2060]/g, '');
  expect(squeezed(lines.map(({ line }) => textOf(line)))).toBe(squeezed(all));
  expect(height / width).toBeLessThan(2.5);
});

test('an answer has the colour of its author’s name, and quotation marks curl around it', () => {
  const text = ['"', answer('Ha', '3'), '," said ', answer('Al', '4'), "'s ", { bold: 'dog' }];
  const runs = runsIn(story(text, { players: crowd }));
  const markerOf = (ending) => runs.find((run) => run.text.endsWith(ending)).style.marker;
  expect(textOf(runs)).toContain('“Ha,” said Al’s dog');
  expect(markerOf('Ha')).toBe(markerOf('\u00a03'));
  expect(markerOf('Al')).toBe(markerOf('\u00a04'));
  expect(new Set(runs.flatMap(({ style }) => style.marker ?? [])).size).toBe(26);
});

test('a story of thousands of lines says that it was cut, and its picture stays bounded', async () => {
  const endless = story('a\n'.repeat(10_000));
  expect(textOf(runsIn(endless))).toContain('more than one picture can hold');
  const [small, large] = await Promise.all([story('a'), endless].map((told) => loadImage(drawCard(told))));
  expect(large.height).toBeGreaterThan(small.height);
  expect(large.width * large.height).toBeLessThanOrEqual(8_000_000);
});

test.each(['👨‍👩‍👧‍👦', '👩🏽‍🚀', '🏳️‍🌈', '❤️‍🔥', '🇧🇷', '1️⃣'])('%s is one glyph', (text) => {
  const style = { size: 36, weight: 'bold' };
  expect(measure({ text, style })).toBeCloseTo(measure({ text: '🦙', style }), 0);
});

test('emoji are drawn in colour', async () => {
  const greenPixels = async (text) => {
    const image = await loadImage(drawCard(story(text)));
    const brush = createCanvas(image.width, image.height).getContext('2d');
    brush.drawImage(image, 0, 0);
    const { data } = brush.getImageData(0, 0, image.width, image.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) if (data[at + 1] > Math.max(data[at], data[at + 2]) + 30) count += 1;
    return count;
  };
  expect(await greenPixels('heart')).toBe(0);
  expect(await greenPixels('💚')).toBeGreaterThan(300);
});

test('the alt text tells the story, as far as Discord allows', () => {
  expect(altText(story(['We ate\n', answer('soup'), '.']))).toBe(
    'A story card, “Picnic”, played by Ann, with the answers highlighted. We ate soup.',
  );
  const long = altText(story('word '.repeat(4000), { players: crowd }));
  expect(long).toContain('played by 25 players');
  expect(long).toHaveLength(1024);
});
