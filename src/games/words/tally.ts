import { UserError } from '../../support/errors.js';
import { wordsIn } from './split.js';

export const MOST_DIFFERENT_WORDS = 5_000_000;

export interface Count {
  word: string;
  count: number;
}

/** How often each word was seen. It holds each word once, and nothing else of the text. */
export class Tally {
  readonly counts = new Map<string, number>();
  total = 0;

  /** Adds one text. Its last word never joins the first of the next. */
  async read(chunks: AsyncIterable<string> | Iterable<string>): Promise<this> {
    for await (const words of wordsIn(chunks)) for (const word of words) this.#add(word, 1);
    return this;
  }

  /** The same text by letter. A letter keeps its accents and vowel signs. */
  letters(): Tally {
    const letters = new Tally();
    for (const [word, count] of this.counts)
      for (const letter of word.replaceAll('ς', 'σ').match(/\p{L}\p{M}*/gu) ?? []) letters.#add(letter, count);
    return letters;
  }

  /** Commonest first, and equals in Unicode order. */
  top(most: number): Count[] {
    return Array.from(this.counts, ([word, count]) => ({ word, count }))
      .sort((a, b) => b.count - a.count || (a.word < b.word ? -1 : 1))
      .slice(0, most);
  }

  #add(word: string, count: number): void {
    this.total += count;
    const before = this.counts.get(word);
    if (before !== undefined) this.counts.set(word, before + count);
    // A copy, because V8 keeps a whole chunk alive for as long as a slice of it lives.
    else if (this.counts.size < MOST_DIFFERENT_WORDS) this.counts.set([...word].join(''), count);
    else
      throw new UserError(
        `The text has more than ${MOST_DIFFERENT_WORDS.toLocaleString('en')} different words, which is the limit. Count it in parts.`,
      );
  }
}
