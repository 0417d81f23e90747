import type { Context } from '../contract.js';
import { capitalise } from '../kit/english/case.js';
import { type Offering, offer } from '../kit/offer.js';
import type { Question, Script } from '../party/party.js';
import type { Madlib, Mode } from './state.js';
import type { Blank } from './story/model.js';
import { kindOf, wordBank, wordsFor } from './word-bank.js';

const RULES: Record<Mode, string[]> = {
  turns: [],
  blitz: ['⚡ Blitz: everyone gets a blank at once, and another as soon as they answer.'],
  battle: ['⚔️ Battle: everyone fills the same blanks, then the channel votes for the best.'],
};

type Drawing = Offering & Pick<Context, 'content'>;

/** What is left when a server has blocked every word that would do. */
const NO_WORD = '…';

export const labelOf = ({ label }: Blank): string => capitalise(label);

/** The author's sample leads the `examples`. */
export function questionFor(blank: Blank, examples: number, context: Drawing): Question {
  const kind = kindOf(context.content(wordBank), blank.label);
  const sample = sampleOf(blank, context);
  const others = (kind?.words ?? []).filter((word) => word !== blank.sample);
  return {
    label: labelOf(blank),
    hint: kind?.hint,
    examples: [...sample, ...offer(others, examples - sample.length, context)],
  };
}

/** The bot's word for a blank: the author's sample, or one from the bank that is not `taken` yet. */
export function wordFor(blank: Blank, context: Drawing, taken: readonly string[] = []): string {
  const words = wordsFor(context.content(wordBank), blank.label);
  const fresh = words.filter((word) => !taken.includes(word));
  return sampleOf(blank, context)[0] ?? offer(fresh, 1, context)[0] ?? offer(words, 1, context)[0] ?? NO_WORD;
}

const sampleOf = ({ sample }: Blank, { allows }: Offering): string[] =>
  sample !== undefined && allows(sample) ? [sample] : [];

export function scriptOf({ story, asked, mode, reveal, party, scored }: Madlib): Script {
  const blankAt = (blank: number): Blank => story.blanks[asked[blank] ?? 0] ?? { label: 'word' };
  const left = story.blanks.length - asked.length;
  const taken = party.answers.map(({ text }) => text);
  return {
    title: story.title,
    partOf: scored ? undefined : 'the game night',
    unit: 'blank',
    rules: [
      ...RULES[mode],
      ...(left > asked.length
        ? [`⚠️ I would fill the other ${left} blanks. A shorter story makes a better battle.`]
        : []),
      ...(reveal ? ['🎙️ The host reveals the story a paragraph at a time.'] : []),
    ],
    isChangeable: true,
    label: (blank) => labelOf(blankAt(blank)),
    question: (blank, examples, context) => questionFor(blankAt(blank), examples, context),
    choose(blank, context) {
      const word = wordFor(blankAt(blank), context, taken);
      taken.push(word);
      return word;
    },
  };
}
