import { systemClock } from '../../src/support/clock.js';

/** The real time plus whatever has been skipped. Pauses are a tenth as long, so heartbeats come quickly. */
export class TestClock {
  #skipped = 0;
  now = () => Date.now() + this.#skipped;
  elapsed = () => performance.now() + this.#skipped;
  sleep = (milliseconds, signal) => systemClock.sleep(milliseconds / 10, signal);

  skip(milliseconds) {
    this.#skipped += milliseconds;
  }
}
