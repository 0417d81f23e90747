import type { Clock } from './clock.js';

/** Lets each person do something `most` times in a `period`. It is kept in memory, so a restart forgives. */
export class Cooldown {
  readonly #counts = new Map<string, number>();
  #resetAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly most: number,
    private readonly period: number,
  ) {}

  allows(person: string): boolean {
    if (this.clock.now() >= this.#resetAt) {
      this.#counts.clear();
      this.#resetAt = this.clock.now() + this.period;
    }
    const count = (this.#counts.get(person) ?? 0) + 1;
    this.#counts.set(person, count);
    return count <= this.most;
  }
}
