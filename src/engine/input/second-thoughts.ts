const SIGHS = 'oh+|ah+|ooh|um+|er+|no+|nope|hmm+|ok|okay';
const REGRETS = 'sorry|sry|oo+ps|whoops|wait|actually|typo|correction|my bad|hang on|scratch that';
const REPLACEMENTS = 'i meant?(?: to (?:say|type|write))?|make (?:that|mine)|change (?:that|it|mine) to';

const OPENING = new RegExp(`^(?:(?:${SIGHS}|${REGRETS}|${REPLACEMENTS})\\b[\\s,.!:;…—–-]*){1,6}`, 'i');
/** A regret alone could open an answer, as in "wait tables" or "sorry excuse", so it needs a mark or company. */
const MEANT = new RegExp(
  `\\b(?:${REPLACEMENTS})\\b|\\b(?:${REGRETS})\\s?[,.!:;…—–-]|\\b(?:${SIGHS}|${REGRETS})[\\s,.!]{1,3}(?:${REGRETS})\\b`,
  'i',
);

/** The words that someone wants in place of their last answer, if they put it as "oh sorry, hats" or "*hats". */
export function secondThought(typed: string): string | undefined {
  const text = typed.trim();
  const starred = /^\*\s?([^*]+)$|^([^*]+)\*$/.exec(text);
  if (starred) return starred[1] ?? starred[2];
  const [opening = ''] = OPENING.exec(text) ?? [];
  // "No" and its like may start the new answer itself.
  const lead = opening.replace(new RegExp(`\\b(?:${SIGHS}) $`, 'i'), '');
  return (MEANT.test(lead) && text.slice(lead.length).replace(/ instead[.!]?$/i, '')) || undefined;
}
