import { setTimeout } from 'node:timers/promises';

/** Everything that tells the time or waits takes one of these, so that tests can move time on. */
export interface Clock {
  now(): number;
  /** Resolves early, and quietly, when the signal aborts. */
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: Date.now,
  sleep: (milliseconds, signal) => setTimeout(milliseconds, undefined, { signal }).catch(() => {}),
};
