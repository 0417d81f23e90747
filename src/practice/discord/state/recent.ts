/** A map that forgets each entry after a while. A key is set once in its lifetime, so the oldest come first. */
export class Recent<Value> {
  readonly #entries = new Map<string, { value: Value; until: number }>();
  #nextSweep = 0;

  constructor(
    private readonly lifetime: number,
    private readonly now: () => number,
  ) {}

  get(key: string): Value | undefined {
    const entry = this.#entries.get(key);
    return entry && entry.until > this.now() ? entry.value : undefined;
  }

  set(key: string, value: Value): void {
    const now = this.now();
    if (now >= this.#nextSweep) this.#sweep(now);
    this.#entries.delete(key);
    this.#entries.set(key, { value, until: now + this.lifetime });
  }

  #sweep(now: number): void {
    for (const [key, { until }] of this.#entries) {
      if (until > now) break;
      this.#entries.delete(key);
    }
    this.#nextSweep = now + this.lifetime / 10;
  }
}

/** Appends to a list that keeps at least its last `kept` items, and at most twice as many. */
export function pushBounded<Item>(list: Item[], item: Item, kept: number): void {
  if (list.push(item) > 2 * kept) list.splice(0, list.length - kept);
}
