import { lastIdentify, takeIdentify } from '../../store/queries/liveness.js';
import { SECOND } from '../../support/time.js';
import type { Services } from '../services.js';

/** Discord's five seconds, and some for the time between taking a turn and using it. */
const GAP = 5.5 * SECOND;

/** Waits out the last IDENTIFY of any process, and takes the next turn unless another has. Rejects only on `signal`. */
export async function waitToIdentify(services: Services, queue: number, signal: AbortSignal): Promise<void> {
  const { store, clock, log } = services;
  for (;;) {
    signal.throwIfAborted();
    try {
      const last = await lastIdentify(store, queue);
      const wait = last === undefined ? 0 : Math.min(GAP, last + GAP - clock.now());
      if (wait > 0) await clock.sleep(wait, signal);
      if (!signal.aborted && (await store.transact((tx) => takeIdentify(tx, queue, last, clock.now())))) return;
    } catch (err) {
      if (!signal.aborted) log.warn({ err }, 'Could not queue to log in');
      await clock.sleep(SECOND, signal);
    }
  }
}
