import type { Markdown } from './markdown.js';

const PARAGRAPH_END = /\n\s*\n/g;
/** Where else to cut, best first: after a sentence, a line, a word, or any whole character. */
const LESSER_CUTS = [/[.!?…]["'”’)*]*\s+/g, /\n/g, /\s/g, /\\?./gsu];

/** Cuts markdown into parts of at most `limit`, losing only the white space at the cuts. */
export function split({ text, whole }: Markdown, limit: number): string[] {
  if (text.length <= limit) return text.trim() === '' ? [] : [text.trim()];
  const locked = new Uint8Array(text.length + 1);
  for (const [from, to] of whole) if (to - from <= limit) locked.fill(1, from + 1, to);
  const parts: string[] = [];
  for (let from = 0; from < text.length; ) {
    const to = text.length - from <= limit ? text.length : bestCut(text, locked, from, limit);
    parts.push(text.slice(from, to).trim());
    from = to;
  }
  return parts.filter((part) => part !== '');
}

function bestCut(text: string, locked: Uint8Array, from: number, limit: number): number {
  // One past the limit, so that an escape or a surrogate pair on the edge is seen whole.
  const window = text.slice(from, from + limit + 2);
  const lastCut = (pattern: RegExp): number =>
    [...window.matchAll(pattern)]
      .map((match) => match.index + match[0].length)
      .findLast((cut) => cut <= limit && !locked[from + cut]) ?? 0;
  // A very early paragraph end would waste a message, but any sentence end beats a cut inside one.
  const paragraph = lastCut(PARAGRAPH_END);
  if (paragraph > limit / 4) return from + paragraph;
  return from + Math.max(paragraph, LESSER_CUTS.reduce((cut, pattern) => cut || lastCut(pattern), 0) || limit);
}
