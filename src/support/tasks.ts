import type { Logger } from 'pino';

/** Work in the background: a failure is logged, and shutting down can wait for the rest. */
export class Tasks {
  readonly #running = new Set<Promise<void>>();
  #abandoned = false;

  constructor(private readonly log: Logger) {}

  run(what: string, work: Promise<unknown>): Promise<void> {
    const task: Promise<void> = work
      .catch((err: unknown) => this.log[this.#abandoned ? 'debug' : 'error']({ err }, `Could not ${what}`))
      .then(() => void this.#running.delete(task));
    this.#running.add(task);
    return task;
  }

  /** What is still running will fail once the database closes, which is no fault: the next start takes it up. */
  abandon(): void {
    this.#abandoned = true;
  }

  /** Resolves when nothing is running, including what was started meanwhile. */
  async settled(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
