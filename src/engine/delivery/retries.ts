import type { ClaimedRow } from '../../store/queries/outbox.js';
import { DAY, MINUTE, SECOND } from '../../support/time.js';
import type { Services } from '../services.js';
import type { Failed } from './transport.js';

const GIVE_UP_AFTER = DAY;
/** After this the channel is the quicker way. It outlasts a DM's own bucket, and with one more try stays under 10 s. */
const DM_PATIENCE = 5.5 * SECOND;

export const isRetryable = ({ failure }: Failed): boolean => failure === 'temporary' || failure === 'too-many-dms';

/** How long until a message's next try, or nothing if it should be given up. */
export function retryIn(
  { attempts, queuedAt, mayBeSent }: ClaimedRow,
  result: Failed,
  now: number,
): number | undefined {
  if (!isRetryable(result)) return undefined;
  const backoff = result.keptBack ? 0 : Math.min(MINUTE, 250 * 2 ** attempts);
  const wait = Math.ceil(Math.max(backoff, result.retryAfter ?? 0));
  // Time spent waiting for a first try says nothing against DMs.
  if (result.dmOnly && !mayBeSent) return wait + (attempts > 1 ? now - queuedAt : 0) <= DM_PATIENCE ? wait : undefined;
  return attempts < 10 || now - queuedAt < GIVE_UP_AFTER ? wait : undefined;
}

export const isShortWait = (wait: number): boolean => wait <= DM_PATIENCE;

/** Saves a short wait from being rounded up to the next heartbeat. Shutdown does not wait for it. */
export function afterShortWait({ clock, stopping }: Services, wait: number, retry: () => void): void {
  if (isShortWait(wait)) void clock.sleep(wait + 1, stopping).then(() => stopping.aborted || retry());
}
