import { limits } from '../../support/limits.js';
import type { Random } from '../kit/random.js';
import { squeeze, straighten, tidy } from '../kit/tidy.js';
import { lettersOf } from './letters.js';

export interface Draw {
  /** Missing when no line held a word. */
  word?: string;
  /** How many lines were passed over for their length. */
  tooLong: number;
}

/** No more of a line is held. It leaves room for padding around the longest word. */
const LONGEST_LINE = 10 * limits.answerLength;
const LINE_END = /[\n\r\v\f\u0085\u2028\u2029]/;
/** Most lines need no tidying, which is the slow part. */
const BARE_WORDS = /^[a-z]+(?:[ '-][a-z]+)*$/i;
const REMARK = /^(#|\/\/|```)/;
const BULLET = /^([-*•]|\d+[.)]) /;
/** What a spreadsheet leaves after a word: empty cells, or a count. The group is the end of the word's own cell. */
const OTHER_CELLS = /(?<![\d\s,;])((?:\d|[^\S\t])*)[\t,;][\d\s,;]*$/;

/** Picks from a list of one word or phrase a line, each with the same chance, in one pass and constant memory. */
export async function drawWord(chunks: AsyncIterable<string>, random: Random): Promise<Draw> {
  const draw: Draw = { tooLong: 0 };
  let seen = 0;
  const offer = (line: string): void => {
    const word = line.length > LONGEST_LINE || BARE_WORDS.test(line) ? line : wordOn(line);
    if (word.length > limits.answerLength) draw.tooLong++;
    // The nth word takes the place one time in n, which leaves all n equally likely.
    else if (word !== '' && random.below(++seen) === 0) draw.word = word;
  };
  let unfinished = '';
  for await (const chunk of chunks) {
    const lines = (unfinished + chunk).split(LINE_END);
    unfinished = (lines.pop() ?? '').slice(0, LONGEST_LINE + 1);
    for (const line of lines) if (line !== '') offer(line);
  }
  offer(unfinished);
  return draw;
}

/** Empty for a line with nothing to guess. */
function wordOn(line: string): string {
  const text = squeeze(straighten(tidy(line)).replace(OTHER_CELLS, '$1'));
  if (REMARK.test(text) || lettersOf(text) === '') return '';
  return text.replace(BULLET, '').replace(/^"(.*)"$/, '$1');
}
