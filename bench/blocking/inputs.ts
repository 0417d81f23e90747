/** The worst text of each kind that the limits let by. */
import { RHYME_LIMITS } from '../../src/games/rhyme/rhyme.js';
import { limits } from '../../src/support/limits.js';

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

/** A different made-up word for each number, of letters that spell nothing rude. */
export const word = (number: number): string =>
  `z${[...String(number)].map((digit) => 'bdlmrvwzeo'[Number(digit)]).join('')}`;

export const filledTo = (length: number, piece: string): string => ''.padEnd(length, piece);

/** Dense in what costs most: articles to settle, sentence ends, marks to escape, and letters in disguise. */
const PROSE = 'a/an *é_1. A $h! ';
const LABELS = ['verb ending in -ing', 'plural noun', 'verb, past tense', 'name of a famous person'];

/** Every use has a full chain of changes. With `reuses`, the limit on the finished length leaves less room for text. */
export function storyText({ blanks, reuses, length }: { blanks: number; reuses: number; length: number }): string {
  const prose = filledTo(Math.floor(length / (blanks + reuses)), PROSE);
  const asks = times(blanks, (index) => `{${LABELS[index % LABELS.length]} #${index}|past|ing|plural}`);
  const again = times(reuses, (index) => `{#${index % blanks}|ing|past|title}`);
  return [...asks, ...again].map((use) => prose + use).join('');
}

/** All 200 blanks, and as many reuses and as much text as then fit. */
export const LARGEST_STORY = storyText({ blanks: limits.storyBlanks, reuses: 100, length: 9900 });

export const titled = (title: string, text: string): string =>
  `---\ntitle: ${title}\ntags: [${times(20, (tag) => filledTo(100, `${word(tag)} é`))}]\n---\n${text}\n`;

/** As many stories as a server holds, in a file of the largest size. */
export function storyFile(): string {
  const room = limits.fileBytes / limits.storiesInServer;
  const text = storyText({ blanks: 80, reuses: 40, length: 3800 });
  const one = (index: number): string => titled(filledTo(100, `${word(index)} `), text);
  return times(
    limits.storiesInServer,
    (index) => one(index) + ' '.repeat(room - Buffer.byteLength(one(index)) - 2),
  ).join('\n');
}

/** Of the longest length, with many verbs to inflect, and different for each number. */
export const answer = (number: number): string =>
  `${filledTo(limits.answerLength - 1, `Unzip ${word(number)} and re-run or go, `).trimEnd()}!`;

/** One branch as deep as the limit allows, in a file of nearly the largest size. */
export function treeFile(edition: number): string {
  const questions = Math.floor((limits.treeNodes - 1) / 2);
  const text = (index: number): string => filledTo(44, `${word(index)} ${word(edition)} `).trim();
  return `${times(questions, (index) => `false ${text(index)}?\ntrue ${text(index)}\n`).join('')}true a cat\n`;
}

export const rhymeFile = (edition: number): string =>
  JSON.stringify(
    times(RHYME_LIMITS.phrases, (index) =>
      filledTo(RHYME_LIMITS.characters / RHYME_LIMITS.phrases, `${word(index + edition)} *é_ `),
    ),
  );

/** A full list for the word filter, of phrases that begin as the stories' text does. */
export const phrases = (first: number): string =>
  times(200, (index) => `a an e 1 a ${word(first + index)}x`).join('\n');
