import { setImmediate as nextTurn } from 'node:timers/promises';

/** How long a run of small pieces of work may keep the event loop. */
const LONGEST_RUN = 20;

/** When `isBusy` was first asked in this turn of the event loop. */
let since: number | undefined;

/** Whether the work that asks this has kept the event loop for long enough. */
export function isBusy(): boolean {
  if (since !== undefined) return performance.now() - since > LONGEST_RUN;
  since = performance.now();
  setImmediate(() => {
    since = undefined;
  });
  return false;
}

/** Await this between the pieces of a long job, so that games go on meanwhile. It costs a short job nothing. */
export async function yieldIfBusy(): Promise<void> {
  if (isBusy()) await nextTurn();
}

/** Starts `work` in a turn of the event loop that has time left. For jobs that may all become ready at the same moment. */
export async function whenNotBusy<T>(work: () => T | Promise<T>): Promise<T> {
  while (isBusy()) await nextTurn();
  return work();
}

export async function mapYielding<From, To>(items: Iterable<From>, change: (item: From) => To): Promise<To[]> {
  const results: To[] = [];
  for (const item of items) {
    await yieldIfBusy();
    results.push(change(item));
  }
  return results;
}
