import type { Message } from '../games/kit/message.js';
import { SECOND } from '../support/time.js';
import type { World } from './world.js';

const PAUSE = 100;
const WORTHLESS_AFTER = 10 * SECOND;
const MOST_WAITING = 1000;

interface TouchUp {
  channel: string;
  message: Message | null;
  at: number;
}

/** Cosmetic edits, such as ticking off a prompt. They use only spare budget, so they may be overtaken or dropped. */
export class TouchUps {
  readonly #waiting = new Map<string, TouchUp>();
  #running = false;

  constructor(
    private readonly world: World,
    private readonly outbox: { backlogged: boolean },
  ) {}

  add(channel: string, id: string, message: Message | null): void {
    if (this.#waiting.size >= MOST_WAITING) return;
    this.#waiting.set(id, { channel, message, at: this.world.clock.now() });
    if (this.#running) return;
    this.#running = true;
    this.world.tasks.run('tidy prompts', this.#run());
  }

  async #run(): Promise<void> {
    const { clock, courier, tasks, stopping } = this.world;
    do {
      await clock.sleep(PAUSE, stopping);
      let spare = courier.isQuiet() && !this.outbox.backlogged ? Math.ceil(courier.room() / 4) : 0;
      for (const [id, { channel, message, at }] of this.#waiting) {
        const worthSending = clock.now() - at < WORTHLESS_AFTER;
        if (worthSending && spare-- <= 0) break;
        this.#waiting.delete(id);
        if (worthSending) tasks.run('tidy a prompt', courier.touchUp(channel, id, message));
      }
    } while (this.#waiting.size > 0 && !stopping.aborted);
    this.#running = false;
  }
}
