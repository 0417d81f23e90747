/** An answer cut at its closing punctuation: "Yay!! 🎉" is "Yay", "!!" and " 🎉". */
export interface Closed {
  words: string;
  /** Exclamation marks, question marks or an ellipsis. A full stop or a comma is dropped. */
  mark: string;
  emoji: string;
}

const INITIALS =
  /(?<![\p{L}\d])(?:(?:\p{L}|Ph)\.)+[\p{L}\d]\.$|(?<=\p{Lu}\p{Ll}+ )(?<!Plan |Vitamin |Planet )\p{Lu}\.$/u;
const SHORTENED =
  /(?<![\p{L}\d])(?:mrs?|ms|dr|st|jr|sr|prof|esq|inc|ltd|co|corp|bros|etc|ave|blvd|rd|dept|approx)\.$/iu;
const UNIT = /\d ?(?:secs?|mins?|hrs?|wks?|yrs?|mos?|oz|lbs?|ft|in|yds?|tb?sp)\.$/i;
const MARK = /[.,!?…\s]/;
const EMOJI = /(?:\s|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{RI}|\u200d|\ufe0f|:\w+:|[:;]-?[)(DP])+$/u;
/** How far back to look for emoji and abbreviations, so that a long answer costs no more. */
const REACH = 40;

export function splitClosingMark(typed: string): Closed {
  const text = typed.trim();
  const emoji = EMOJI.exec(text.slice(-REACH))?.[0] ?? '';
  const marksEnd = text.length - emoji.length;
  let end = marksEnd;
  while (MARK.test(text.charAt(end - 1))) end--;
  if (end === 0) return { words: text, mark: '', emoji: '' };
  if (endsInAbbreviation(text.slice(0, end + 1)) && !text.startsWith('...', end)) end++;
  const marks = text.slice(end, marksEnd);
  const mark = marks.replace(/[^!?]/g, '') || (/\.{3,}|…/.exec(marks)?.[0] ?? '');
  return { words: text.slice(0, end), mark, emoji };
}

/** "P.E.", "Acme Inc." and "3 oz." need their last stop. */
export function endsInAbbreviation(text: string): boolean {
  const end = text.slice(-REACH);
  return end.endsWith('.') && (INITIALS.test(end) || SHORTENED.test(end) || UNIT.test(end));
}
