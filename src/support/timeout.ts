import { duration } from './time.js';

export class TimedOut extends Error {}

/** Stops waiting for `work` after `patience` milliseconds. The work itself goes on. */
export function within<T>(patience: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TimedOut(`no answer within ${duration(patience)}`)), patience);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
