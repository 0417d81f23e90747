/** Puts the first letter in upper case, even after a quote. Odd spellings, such as iPhone and will.i.am, stay. */
export function capitalise(text: string): string {
  return text.replace(/^["'“‘(¿¡]*(?:m(?=a?c\p{Lu}\p{Ll})|\p{Ll}(?!\p{Ll}*(?:\p{Lu}|[._]\p{L})))/u, upper);
}

/** The first letter in upper case and the rest in lower. */
export function sentenceCase(text: string): string {
  return capitalise(text.toLowerCase());
}

export function upper(phrase: string): string {
  return phrase.toUpperCase();
}

const MINOR = /^(?:a|an|and|as|at|but|by|for|in|nor|of|on|or|the|to|with)$/;

/** A word that stays in lower case inside a title. */
export function isMinor(word: string): boolean {
  return MINOR.test(word);
}

/** "lord of the rings" gives "Lord of the Rings". Capitals that are already there stay. */
export function title(phrase: string): string {
  return phrase.replace(/[^\s-]+/g, (word, at: number) => {
    const inside = at > 0 && at + word.length < phrase.length;
    return inside && isMinor(word) ? word : capitalise(word);
  });
}

const PARTICLE = /^(?:van|von|der|den|de|del|da|di|du|la|le|bin|al)$/;
const INITIALS = /^(?:(?:\p{L}\.)+\p{L}?|[b-df-hj-np-tv-xz]j|aj|usa|us|uk|uae|ussr|nyc|dc|ii|iii|iv|viii?)$/u;

/** "mary-kate o'brien" gives "Mary-Kate O'Brien". Someone who typed a capital past the first letter meant the rest too. */
export function nameCase(name: string): string {
  if (/.\p{Lu}/u.test(name)) return name;
  return name.replace(/[^\s,-]+/g, (word, at: number) => {
    if (INITIALS.test(word.toLowerCase())) return upper(word);
    const inside = at > 0 && at + word.length < name.length;
    if (inside && (isMinor(word) || PARTICLE.test(word))) return word;
    return capitalise(word).replace(/(?<=^(?:[OD]['’]|Mc))\p{Ll}(?=\p{Ll}{2})/u, upper);
  });
}

export function isShouted(text: string): boolean {
  return /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** Changes a word in lower case, then gives it back the capitals that it had. */
export function keepingCase(word: string, change: (lower: string) => string): string {
  const lower = word.toLowerCase();
  const changed = change(lower);
  if (isShouted(word)) return upper(changed);
  let same = 0;
  while (same < lower.length && lower[same] === changed[same]) same++;
  if (same === 0) return word === lower ? changed : capitalise(changed);
  return word.slice(0, same) + changed.slice(same);
}
