import { limits } from '../../support/limits.js';
import { type GameEvent, type Refusal, refuse } from '../contract.js';
import { withoutIds } from './mentions.js';

/** Control characters, and the marks that turn the text after them around. */
export const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\u2800]/u;
const LINK = /[a-z]:\/\/|\bwww\.\w|\b(?:discord\.(?:gg|new|gift|me|io)|dsc\.gg|discord(?:app)?\.com)\//i;

export function hasLink(text: string): boolean {
  return LINK.test(text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, ''));
}

/** The answer as it will be shown, or why it cannot be taken. */
export function checkAnswer(typed: string): { answer: string } | { problem: string } {
  const answer = withoutIds(typed.replace(UNPRINTABLE, '')).replaceAll('\t', ' ').trim();
  const length = [...answer].length;
  if (!VISIBLE.test(answer)) return { problem: 'I need some text for that. Type a word or two.' };
  if (length > limits.answerLength) {
    return { problem: `That is ${length} characters, and the limit is ${limits.answerLength}. Try something shorter.` };
  }
  if (/[\n\u2028\u2029]/.test(answer))
    return { problem: 'An answer has to fit on one line. Try it without the line break.' };
  if (hasLink(answer)) return { problem: 'Links and invites cannot be answers. Try it in plain words.' };
  return { answer };
}

/** The event with each of its words checked as an answer. */
export function checkWords(event: GameEvent): GameEvent | Refusal {
  if (event.type !== 'words') return event;
  const words: string[] = [];
  for (const typed of event.words) {
    const checked = checkAnswer(typed);
    if ('problem' in checked) return refuse(checked.problem);
    words.push(checked.answer);
  }
  return { ...event, words };
}
