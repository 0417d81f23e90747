import { SECOND } from '../../../support/time.js';
import { Recent } from '../state/recent.js';

/** Allows each key so many uses in a window that starts at its first use. Clients wait in real time, so this does. */
export class Limit {
  readonly #windows: Recent<{ used: number; endsAt: number }>;

  constructor(
    readonly size: number,
    private readonly period: number,
  ) {
    this.#windows = new Recent(period, () => performance.now());
  }

  use(key = ''): Use {
    let window = this.#windows.get(key);
    if (!window) {
      window = { used: 0, endsAt: performance.now() + this.period };
      this.#windows.set(key, window);
    }
    const { endsAt } = window;
    const left = this.size - ++window.used;
    const secondsLeft = (): number => Math.max(0, Math.ceil(endsAt - performance.now())) / SECOND;
    return { allowed: left >= 0, remaining: Math.max(0, left), secondsLeft };
  }
}

export interface Use {
  allowed: boolean;
  remaining: number;
  /** Until the window ends. */
  secondsLeft(): number;
}

export interface BucketUse extends Use {
  /** The `X-RateLimit-*` headers for an answer that is sent now. */
  headers(): Record<string, string>;
}

/**
 * Discord publishes no sizes. These are the commonly reported ones, but for opening DMs, of which the reports say only
 * that a few dozen at once are too many. A route's group is the channel or webhook that has a bucket to itself.
 */
const BUCKETS = [
  { name: 'send', route: /^POST \/channels\/(\d+)\/messages$/, size: 5, seconds: 5 },
  { name: 'edit', route: /^PATCH \/channels\/(\d+)\/messages\/\d+$/, size: 5, seconds: 5 },
  { name: 'delete', route: /^DELETE \/channels\/(\d+)\/messages\/\d+$/, size: 5, seconds: 1 },
  { name: 'webhook', route: /^(?:POST|PATCH|DELETE) \/webhooks\/(\d+\/[^/]+)/, size: 5, seconds: 2 },
  { name: 'open-dm', route: /^POST \/users\/@me\/channels$/, size: 25, seconds: 5 },
];

/** The per-route rate limits. */
export class Buckets {
  readonly #buckets: { name: string; route: RegExp; limit: Limit }[];

  constructor(
    windowScale: number,
    private readonly now: () => number,
  ) {
    this.#buckets = BUCKETS.map(({ name, route, size, seconds }) => ({
      name,
      route,
      limit: new Limit(size, seconds * SECOND * windowScale),
    }));
  }

  /** Counts a request against its route's bucket, if it has one. */
  use(method: string, path: string): BucketUse | undefined {
    for (const { name, route, limit } of this.#buckets) {
      const match = route.exec(`${method} ${path}`);
      if (!match) continue;
      const use = limit.use(match[1]);
      const headers = (): Record<string, string> => {
        const seconds = use.secondsLeft();
        return {
          'x-ratelimit-bucket': name,
          'x-ratelimit-limit': String(limit.size),
          'x-ratelimit-remaining': String(use.remaining),
          'x-ratelimit-reset': (this.now() / SECOND + seconds).toFixed(3),
          'x-ratelimit-reset-after': seconds.toFixed(3),
        };
      };
      return { ...use, headers };
    }
    return undefined;
  }
}
