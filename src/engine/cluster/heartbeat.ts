import type { SteadyClock } from '../../support/steady-clock.js';
import { SECOND } from '../../support/time.js';
import type { Boards } from '../delivery/boards.js';
import type { Outbox } from '../delivery/outbox.js';
import type { DmInbox } from '../input/dm-inbox.js';
import type { Services } from '../services.js';
import { fireDeadlines } from '../session/deadlines.js';
import type { Liveness } from './liveness.js';

const HEARTBEAT = SECOND;

export interface HeartbeatParts {
  clock: Pick<SteadyClock, 'correct'>;
  liveness: Liveness;
  boards: Boards;
  outbox: Outbox;
  inbox: DmInbox;
  /** Told at each beat how many processes share the request budget. */
  onProcesses(count: number): void;
}

/** Each second: says that this process is alive, picks up whatever a crash left behind, and fires deadlines. */
export class Heartbeat {
  #beat: Promise<void> = Promise.resolve();

  constructor(
    private readonly services: Services,
    private readonly parts: HeartbeatParts,
  ) {}

  async keepBeating(): Promise<void> {
    const { clock, stopping } = this.services;
    for (;;) {
      await clock.sleep(HEARTBEAT, stopping);
      if (stopping.aborted) return;
      await this.next();
    }
  }

  /** Beats once more, after any beat that is under way. */
  next(): Promise<void> {
    this.#beat = this.services.tasks.run(
      'reach the database',
      this.#beat.then(() => this.#once()),
    );
    return this.#beat;
  }

  /** Runs a chore at the next beat, and then once a `period`, but never two of it at once. */
  every(period: number, what: string, chore: () => Promise<void>): void {
    const { signals, clock, tasks } = this.services;
    let dueAt = 0;
    signals.on('heartbeat', async () => {
      const now = clock.now();
      if (now < dueAt) return;
      dueAt = Infinity;
      await tasks.run(what, chore());
      dueAt = now + period;
    });
  }

  async #once(): Promise<void> {
    const { services } = this;
    const { clock, liveness, boards, outbox, inbox, onProcesses } = this.parts;
    if (clock.correct()) liveness.stalled();
    const now = services.clock.now();
    onProcesses(await liveness.beat((tx) => boards.adoptStale(tx)));
    outbox.wake();
    const { shards } = liveness;
    if (liveness.hearsDms) services.tasks.run('read DMs back', inbox.readBack());
    services.signals.emit('heartbeat');
    await fireDeadlines(services, { now, shardCount: shards.count, awayShards: liveness.waitingShards });
  }
}
