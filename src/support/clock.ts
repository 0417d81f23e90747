import { setTimeout } from 'node:timers/promises';

/** Everything that tells the time or waits takes one of these, so that tests can move time on. */
export interface Clock {
  now(): number;
  /** Resolves early, and quietly, when the signal aborts. */
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
}

/** The machine's own clock, whose `now` can jump. */
export interface SystemClock extends Clock {
  /** Milliseconds since some fixed moment, which nobody can set. */
  elapsed(): number;
}

export const systemClock: SystemClock = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  sleep: (milliseconds, signal) => setTimeout(milliseconds, undefined, { signal }).catch(() => {}),
};
