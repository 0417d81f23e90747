/** A stretch of text in one style. Stretches that share a `style` object are drawn as one. */
export interface Run<Style> {
  text: string;
  style: Style;
}

export type Measure<Style> = (run: Run<Style>) => number;
export type Line<Style> = (Run<Style> & { width: number })[];

/** A line end, a gap, or a word up to and including any hyphen or dash. */
const TOKEN = /\n|[ \t]+|[^ \t\n]+?(?:(?<=\p{L})[-–—](?=\p{L})|(?=[ \t\n]|$))/gu;
/** More than any line holds. Segmenting a text takes time with the square of its length. */
const WINDOW = 500;
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

export const widthOf = (line: Line<unknown>): number => line.reduce((sum, { width }) => sum + width, 0);

/** Breaks between words, or inside one that no line could hold. An empty line is a paragraph break. */
export function* wrap<Style>(runs: Run<Style>[], width: number, measure: Measure<Style>): Generator<Line<Style>> {
  const extended = (line: Line<Style>, more: Run<Style>[]): Line<Style> =>
    more.reduce((sofar, { text, style }) => {
      const last = sofar.at(-1);
      const joins = last !== undefined && last.style === style;
      const run = { text: joins ? last.text + text : text, style };
      return [...(joins ? sofar.slice(0, -1) : sofar), { ...run, width: measure(run) }];
    }, line);
  const fitted = (line: Line<Style>, more: Run<Style>[]): Line<Style> | undefined => {
    if (more.reduce((sum, { text }) => sum + text.length, 0) > WINDOW) return undefined;
    const longer = extended(line, more);
    return widthOf(longer) <= width ? longer : undefined;
  };

  let line: Line<Style> = [];
  for (const { breaks, gap, word } of wordsOf(runs)) {
    if (breaks > 0 && line.length > 0) {
      yield line;
      if (breaks > 1) yield [];
      line = [];
    }
    const spaced = line.length > 0 ? [...gap, ...word] : word;
    const here = fitted(line, spaced);
    const below = here ? undefined : fitted([], word);
    if (below) yield line;
    line = here ?? below ?? line;
    if (here || below) continue;
    for (const letter of lettersOf(spaced)) {
      const longer = fitted(line, [letter]);
      if (!longer && line.length > 0) yield line;
      line = longer ?? extended([], letter.text === ' ' ? [] : [letter]);
    }
  }
  if (line.length > 0) yield line;
}

interface Word<Style> {
  /** The line ends, and the space, that come before it. */
  breaks: number;
  gap: Run<Style>[];
  /** An answer and the comma after it are one word in two styles. */
  word: Run<Style>[];
}

function* wordsOf<Style>(runs: Run<Style>[]): Generator<Word<Style>> {
  let next: Word<Style> = { breaks: 0, gap: [], word: [] };
  for (const { text: whole, style } of runs) {
    for (const { 0: text, index } of whole.matchAll(TOKEN)) {
      const blank = /^[ \t\n]/.test(text);
      if (next.word.length > 0 && (blank || index > 0)) {
        yield next;
        next = { breaks: 0, gap: [], word: [] };
      }
      if (text === '\n') next.breaks += 1;
      else if (blank) next.gap = [{ text: ' ', style }];
      else next.word.push({ text, style });
    }
  }
  if (next.word.length > 0) yield next;
}

/** Whole characters as people see them, so that no accent or joined emoji is cut. */
function* lettersOf<Style>(runs: Run<Style>[]): Generator<Run<Style>> {
  for (const { text, style } of runs) {
    for (let at = 0; at < text.length; ) {
      const letter = graphemes.segment(text.slice(at, at + WINDOW)).containing(0)?.segment ?? text.slice(at);
      yield { text: letter, style };
      at += letter.length;
    }
  }
}
