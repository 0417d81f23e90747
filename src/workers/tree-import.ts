import { hasLink, UNPRINTABLE } from '../games/kit/answer.js';
import { readTree, type Written } from '../games/twenty/file.js';
import { importOf } from '../games/twenty/knowledge.js';
import type { Saved } from '../store/queries/knowledge-ranges.js';
import { UserError } from '../support/errors.js';

/** A board shows six nodes, and has to fit one message. */
const LONGEST_TEXT = 250;

export interface ParsedTree {
  rows: Saved[];
  animals: number;
  /** The text of each node on the line that it came from, for the word filter. One string is quick to copy. */
  wording: string;
}

export default function parseTree(file: {
  text: string;
  name: string;
  edition: string;
}): ParsedTree | { problem: string } {
  try {
    const { outline, format } = readTree(file.text, file.name);
    const wording: string[] = [];
    for (const entry of outline) {
      entry.text = checked(entry, file.name);
      wording[entry.line - 1] = entry.text;
    }
    const rows = importOf(outline, format, file.edition).map(({ key, value }) => ({
      key,
      value: JSON.stringify(value),
    }));
    return { rows, animals: (outline.length + 1) / 2, wording: wording.join('\n') };
  } catch (error) {
    if (error instanceof UserError) return { problem: error.message };
    throw error;
  }
}

function checked({ text, line }: Written, name: string): string {
  if (text.length > LONGEST_TEXT)
    throw new UserError(`${name}:${line}: This is over the limit of ${LONGEST_TEXT} characters. Shorten it.`);
  if (hasLink(text)) throw new UserError(`${name}:${line}: A tree cannot hold links or invites. Remove this one.`);
  return text.replace(UNPRINTABLE, '');
}
