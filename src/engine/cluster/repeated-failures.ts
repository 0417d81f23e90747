import type { Store } from '../../store/store.js';

const MOST_TRIES = 3;

/** Tells work that can never succeed from work that met an outage, so that only the first is given up. */
export class RepeatedFailures {
  readonly #counts = new Map<string, number>();

  /** `probe` saves something harmless, and so rejects while the database is away. */
  constructor(
    private readonly store: Pick<Store, 'isTransient'>,
    private readonly probe: () => Promise<unknown>,
  ) {}

  /** Runs `work`. Its error is thrown on, until it has failed a few times with the database well: then `giveUp` runs. */
  async attempt<T>(key: string, work: () => Promise<T>, giveUp: (error: unknown) => Promise<T>): Promise<T> {
    let result: T;
    try {
      result = await work();
    } catch (error) {
      // One row can be locked for long while the probe finds all well.
      if (this.store.isTransient(error)) throw error;
      const count = await this.probe().then(
        () => (this.#counts.get(key) ?? 0) + 1,
        () => 0,
      );
      this.#counts.set(key, count);
      if (count < MOST_TRIES) throw error;
      result = await giveUp(error);
    }
    this.#counts.delete(key);
    return result;
  }
}
