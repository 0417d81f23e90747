import { DAY, MINUTE, SECOND } from '../../support/time.js';

/** How long a turn may be. */
export const TIMER = { least: 30 * SECOND, usual: 2 * MINUTE, most: DAY };
