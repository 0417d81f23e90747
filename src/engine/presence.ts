import { randomUUID } from 'node:crypto';
import {
  liveProcesses,
  markProcessAlive,
  markShardAlive,
  removeProcess,
  removeSilentProcesses,
  shardSeenAt,
} from '../store/queries/liveness.js';
import { releaseOrphans } from '../store/queries/outbox.js';
import { markUnread } from '../store/queries/prompts.js';
import { giveBackToShard } from '../store/queries/sessions.js';
import type { Tx } from '../store/store.js';
import { SECOND } from '../support/time.js';
import type { World } from './world.js';

/** A process that is silent for this long is taken for dead, and the others send its letters. */
const SILENCE = 5 * SECOND;
/** A shorter absence than this is within the gap between two heartbeats. */
const BLINK = 2 * SECOND;

export interface Shards {
  count: number;
  /** This process's. */
  ids: number[];
}

/** `back` is connected, but has yet to make up for its absence. */
type ShardState = 'away' | 'back' | 'here';

/** Tells the database which process and shards are alive, and makes up for the time when they were not. */
export class Presence {
  readonly id = randomUUID();
  readonly #states = new Map<number, ShardState>();
  /** Shards that missed events, and have not made up for it. */
  readonly #missed = new Set<number>();

  constructor(
    private readonly world: World,
    readonly shards: Shards,
  ) {
    for (const id of shards.ids) this.#states.set(id, 'away');
  }

  get awayShards(): number[] {
    return this.shards.ids.filter((id) => this.#states.get(id) !== 'here');
  }

  shardAway(id: number): void {
    this.#states.set(id, 'away');
  }

  shardBack(id: number, missedEvents: boolean): void {
    this.#states.set(id, 'back');
    if (missedEvents) this.#missed.add(id);
  }

  /** Returns how many processes are alive. `alongside` shares the transaction. */
  async beat(alongside: (tx: Tx) => Promise<void>): Promise<number> {
    const connected = [...this.#states].filter(([, state]) => state !== 'away');
    const missed = new Set(this.#missed);
    this.#missed.clear();
    try {
      const processes = await this.world.store.transact(async (tx) => {
        for (const [id, state] of connected) await this.#markShard(tx, id, state === 'back', missed.has(id));
        await alongside(tx);
        return this.#markProcess(tx);
      });
      for (const [id, state] of connected)
        if (this.#states.get(id) === state && !this.#missed.has(id)) this.#states.set(id, 'here');
      return processes;
    } catch (error) {
      // Nobody can play while the database is away either.
      for (const [id] of connected) if (this.#states.get(id) === 'here') this.#states.set(id, 'back');
      for (const id of missed) this.#missed.add(id);
      throw error;
    }
  }

  async leave(): Promise<void> {
    await this.world.store.transact(async (tx) => {
      await removeProcess(tx, this.id);
      await releaseOrphans(tx, {});
    });
  }

  async #markShard(tx: Tx, id: number, wasAway: boolean, missedEvents: boolean): Promise<void> {
    const now = this.world.clock.now();
    const since = wasAway ? await shardSeenAt(tx, id) : undefined;
    if (since !== undefined && now - since > BLINK)
      await giveBackToShard(tx, { id, count: this.shards.count }, since, now);
    if (missedEvents && id === 0) await markUnread(tx, now);
    await markShardAlive(tx, { id, seenAt: now });
  }

  async #markProcess(tx: Tx): Promise<number> {
    const now = this.world.clock.now();
    await markProcessAlive(tx, { id: this.id, seenAt: now });
    // A SQLite file has one owner, so any other process that it lists is dead.
    await removeSilentProcesses(tx, { before: tx.postgres ? now - SILENCE : now });
    await releaseOrphans(tx, {});
    return (await liveProcesses(tx, {})).length;
  }
}
