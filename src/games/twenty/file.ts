import { decodeHTMLStrict } from 'entities/decode';
import { UserError } from '../../support/errors.js';
import { limits } from '../../support/limits.js';
import { excerpt, showProblem } from '../kit/problem.js';
import { counted } from '../kit/text.js';
import { squeeze, straighten, tidy, unfenced } from '../kit/tidy.js';
import type { Entry } from './outline.js';
import { withoutArticle } from './wording.js';

export const formats = ['flagged', 'qa-one-line', 'qa-two-lines'] as const;
export type Format = (typeof formats)[number];

/** An entry, with the line that it starts on and the lines that it was written as. */
export interface Written extends Entry {
  line: number;
  lines: string[];
}

export interface TreeFile {
  format: Format;
  lineEnd: string;
  outline: Written[];
}

const FLAG = /^(true|false)(?:\s+(.*))?$/i;
const LETTER = /^([QA]) ?:\s*(.*)$/i;

/** Reads either format. A damaged file throws a UserError that names `name` and the line. */
export function readTree(text: string, name: string): TreeFile {
  const lines = new Lines(text, name);
  const outline: Written[] = [];
  /** The questions whose no branch has not begun. */
  const waiting: Written[] = [];
  let format: Format | undefined;
  let isComplete = false;
  for (let line = lines.next(); line; line = lines.next()) {
    format ??= formatOf(line, lines);
    const { isQuestion, entry } = format === 'flagged' ? readFlagged(line, lines) : readLettered(line, lines);
    if (isComplete) lines.fail(line.number, 'The tree ends before this line. Remove it, or add a question above it.');
    if (outline.push(entry) > limits.treeNodes)
      lines.fail(line.number, `A tree holds at most ${counted(limits.treeNodes, 'node')}. Use a smaller one.`);
    if (isQuestion) waiting.push(entry);
    else {
      const question = waiting.pop();
      if (question) question.no = outline.length;
      else isComplete = true;
    }
  }
  if (!format) return lines.fail(1, 'The file is empty. A tree needs at least one animal, such as "true a cat".');
  if (!isComplete) failUnfinished(outline, waiting, lines);
  return { format, lineEnd: text.includes('\r\n') ? '\r\n' : '\n', outline };
}

function failUnfinished(outline: Written[], waiting: Written[], lines: Lines): never {
  const question = outline.find(({ no }) => no === outline.length) ?? waiting.at(-1);
  const branch = question?.no === undefined ? 'yes' : 'no';
  return lines.fail(
    question?.line ?? 1,
    `The file ends at line ${lines.last}, and this question has no "${branch}" branch. Add the missing animal.`,
  );
}

function formatOf(first: Line, lines: Lines): Format {
  if (FLAG.test(first.text)) return 'flagged';
  const lettered = LETTER.exec(first.text);
  if (lettered) return lettered[2] ? 'qa-one-line' : 'qa-two-lines';
  return lines.fail(
    first.number,
    'This is not a question tree. Its lines start with "false" and "true", or "Q:" and "A:".',
  );
}

interface Read {
  isQuestion: boolean;
  entry: Written;
}

function readFlagged(line: Line, lines: Lines): Read {
  const [, flag, text] = FLAG.exec(line.text) ?? [];
  if (!flag) lines.fail(line.number, 'Start this line with "false" for a question or "true" for an animal.');
  return { isQuestion: flag.toLowerCase() === 'false', entry: entryOf(text, line, [line.raw], lines) };
}

function readLettered(line: Line, lines: Lines): Read {
  const [, letter, text] = LETTER.exec(line.text) ?? [];
  if (!letter) lines.fail(line.number, 'Start this line with "Q:" for a question or "A:" for an animal.');
  const isQuestion = letter.toUpperCase() === 'Q';
  if (text) return { isQuestion, entry: entryOf(text, line, [line.raw], lines) };
  const below = lines.next();
  const continued = below && !LETTER.test(below.text) ? below : undefined;
  return { isQuestion, entry: entryOf(continued?.text, line, [line.raw, continued?.raw ?? ''], lines) };
}

function entryOf(written: string | undefined, line: Line, raw: string[], lines: Lines): Written {
  const text = straighten(squeeze(written?.includes('&') ? tidy(decodeHTMLStrict(written)) : (written ?? '')));
  if (!text) lines.fail(line.number, `Nothing follows "${excerpt(line.text)}". Add its question or animal.`);
  return { text, line: line.number, lines: raw };
}

interface Line {
  number: number;
  text: string;
  raw: string;
}

/** The lines of a file that are not blank. */
class Lines {
  readonly #raw: string[];
  #read = 0;
  last = 0;

  constructor(
    private readonly text: string,
    private readonly file: string,
  ) {
    this.#raw = unfenced(text.replace(/\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')).split('\n');
  }

  next(): Line | undefined {
    while (this.#read < this.#raw.length) {
      const raw = this.#raw[this.#read++] ?? '';
      const text = (/[^ -~]/.test(raw) ? tidy(raw) : raw).trim();
      if (!text) continue;
      this.last = this.#read;
      return { number: this.#read, text, raw };
    }
    return undefined;
  }

  fail(line: number, message: string): never {
    throw new UserError(showProblem({ line, column: 1, message }, { file: this.file, text: this.text }));
  }
}

/** A node to write. `index` is its place in the file that it came from, if it came from one. */
export interface Listed {
  text: string;
  isQuestion: boolean;
  index?: number;
}

/** Nodes that came from `file` are written just as they were read. */
export function writeTree(nodes: Iterable<Listed>, { format, lineEnd, outline }: TreeFile): string {
  const lines: string[] = [];
  for (const node of nodes) lines.push(...(outline[node.index ?? -1]?.lines ?? linesOf(node, format)));
  return lines.join(lineEnd) + lineEnd;
}

function linesOf({ text, isQuestion }: Listed, format: Format): string[] {
  // Otherwise an entity that someone typed would be read back as the character that it names.
  const escaped = decodeHTMLStrict(text) === text ? text : text.replaceAll('&', '&amp;');
  if (format === 'flagged') return [`${!isQuestion} ${escaped}`];
  const [letter, rest] = isQuestion ? ['Q:', escaped] : ['A:', withoutArticle(escaped)];
  return format === 'qa-one-line' || LETTER.test(tidy(rest).trim()) ? [letter + rest] : [letter, rest];
}
