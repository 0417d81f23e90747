import type { Context } from '../contract.js';

export type Offering = Pick<Context, 'random' | 'allows'>;

/** Up to `count` of `items`, at random, leaving out those whose words the server's filter stops. */
export function offer<Item>(
  items: readonly Item[],
  count: number,
  { random, allows }: Offering,
  wordsOf: (item: Item) => string = String,
): Item[] {
  const left = [...items];
  const offered: Item[] = [];
  while (offered.length < count && left.length > 0) {
    const [item] = left.splice(random.below(left.length), 1) as [Item];
    if (allows(wordsOf(item))) offered.push(item);
  }
  return offered;
}
