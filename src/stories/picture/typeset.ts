import { UNPRINTABLE } from '../../games/kit/answer.js';
import type { Style } from './theme.js';
import { type Line, type Measure, type Run, wrap } from './wrap.js';

/** The 𝓯𝓪𝓷𝓬𝔂 letters of a name become ones that the font has. */
export const legible = (name: string): string => name.normalize('NFKC');

/** A name among other words is kept on one line, if any line can hold it. */
export const unbroken = (name: string): string => legible(name).replace(/\s/g, '\u00a0').replaceAll('-', '-\u2060');

/** Curls the quotation marks. What follows an answer never opens a quotation, unless a space comes first. */
export function typeset(runs: Run<Style>[]): Run<Style>[] {
  return runs.map(({ text, style }, index) => {
    const before = runs[index - 1]?.text.at(-1) ?? ' ';
    const curled = (before + text.replace(UNPRINTABLE, ''))
      .replace(/(?<=[\s([—])"/g, '“')
      .replace(/(?<=[\s([—“])'(?!\d)/g, '‘');
    return { text: curled.slice(1).replaceAll('"', '”').replaceAll("'", '’'), style };
  });
}

/** In as few lines as `width` allows, but of even length, so that no word is left alone on the last. */
export function balanced(runs: Run<Style>[], width: number, measure: Measure<Style>): Line<Style>[] {
  const read = (lines: Line<Style>[]): string => lines.map((line) => line.map(({ text }) => text).join('')).join(' ');
  let best = [...wrap(runs, width, measure)];
  for (let narrower = width * 0.95; best.length > 1 && narrower > width * 0.55; narrower *= 0.95) {
    const lines = [...wrap(runs, narrower, measure)];
    const cutsAWord = read(lines) !== read(best);
    if (lines.length > best.length || cutsAWord) break;
    best = lines;
  }
  return best;
}
