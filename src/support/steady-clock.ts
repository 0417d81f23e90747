import type { Logger } from 'pino';
import type { Clock, SystemClock } from './clock.js';
import { duration, SECOND } from './time.js';

/** Discord gives its time in whole seconds, and a reply takes a while to arrive. */
const TOLERANCE = 5 * SECOND;
/** How long Discord must go on being ahead, so that one wrong reply changes nothing. */
const PROOF = 10 * SECOND;

/**
 * The bot's time. It counts elapsed time from Discord's first reply, so setting the machine's clock costs no turn and
 * prunes nothing. After that it only ever moves forward, to catch up with Discord, as when a laptop has slept.
 */
export class SteadyClock implements Clock {
  #offset: number;
  #systemOffset: number;
  #isSet = false;
  #behind: { by: number; since: number; until: number } | undefined;

  constructor(
    private readonly system: SystemClock,
    private readonly log: Logger,
  ) {
    this.#offset = system.now() - system.elapsed();
    this.#systemOffset = this.#offset;
  }

  now = (): number => Math.round(this.system.elapsed() + this.#offset);

  sleep = (milliseconds: number, signal?: AbortSignal): Promise<void> => this.system.sleep(milliseconds, signal);

  /** `time` is when Discord says that it sent the reply that has just arrived. */
  hear(time: number): void {
    const by = time - this.now();
    if (this.#isSet) {
      const until = this.system.elapsed();
      this.#behind = by > TOLERANCE ? { by, since: this.#behind?.since ?? until, until } : undefined;
    } else if (Math.abs(by) > TOLERANCE) {
      this.#offset += by;
      this.log.warn(`This machine's clock differs from Discord's by ${about(by)}, so Parlor goes by Discord's.`);
    }
    this.#isSet = true;
  }

  /** Call it now and then. Returns whether it moved the time forward. */
  correct(): boolean {
    const systemOffset = this.system.now() - this.system.elapsed();
    const jump = systemOffset - this.#systemOffset;
    this.#systemOffset = systemOffset;
    if (Math.abs(jump) > TOLERANCE)
      this.log.warn(`This machine's clock jumped by ${about(jump)}. Games are not affected.`);
    const behind = this.#behind;
    if (!behind || behind.until - behind.since < PROOF) return false;
    this.#offset += behind.by;
    this.#behind = undefined;
    this.log.warn(`Parlor's clock was ${about(behind.by)} behind Discord's, and has caught up.`);
    return true;
  }
}

const about = (milliseconds: number): string => duration(Math.round(Math.abs(milliseconds) / SECOND) * SECOND);
