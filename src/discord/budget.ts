import { SECOND } from '../support/time.js';

/** Other processes hear of a new one within a heartbeat, and what they have sent by then counts for another second. */
const JOINING = 2.5 * SECOND;

/**
 * Keeps this process within its share of the bot's requests a second. A request holds its slot until a second after
 * its reply, so the limit is kept wherever Discord's own window begins and however late the request arrived.
 */
export class Budget {
  #limit: number;
  #joinedAt: number | undefined;
  #inFlight = 0;
  /** When each spent slot comes free, earliest first. */
  readonly #freeAt: number[] = [];
  readonly #waiting: (() => void)[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly total: number) {
    this.#limit = total;
  }

  /** This process's share. */
  get perSecond(): number {
    return this.#limit;
  }

  shareWith(processes: number): void {
    this.#joinedAt ??= performance.now() + (processes > 1 ? JOINING : 0);
    this.#limit = performance.now() < this.#joinedAt ? 0 : Math.max(1, Math.floor(this.total / processes));
    this.#admit();
  }

  room(): number {
    return this.#free() - this.#waiting.length;
  }

  isQuiet(): boolean {
    return this.room() > this.#limit / 2;
  }

  async spend<T>(request: () => Promise<T>): Promise<T> {
    if (this.room() > 0 && this.#waiting.length === 0) {
      this.#inFlight++;
    } else {
      await new Promise<void>((resolve) => {
        this.#waiting.push(resolve);
        this.#admit();
      });
    }
    try {
      return await request();
    } finally {
      this.#inFlight--;
      this.#freeAt.push(performance.now() + SECOND);
      this.#admit();
    }
  }

  #free(): number {
    const now = performance.now();
    while ((this.#freeAt[0] ?? Infinity) <= now) this.#freeAt.shift();
    return this.#limit - this.#inFlight - this.#freeAt.length;
  }

  #admit(): void {
    while (this.#waiting.length > 0 && this.#free() > 0) {
      this.#inFlight++;
      this.#waiting.shift()?.();
    }
    const [next] = this.#freeAt;
    if (this.#waiting.length === 0 || next === undefined || this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#admit();
    }, next - performance.now());
  }
}
