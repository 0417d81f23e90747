import { clearCursors } from '../../store/queries/inputs.js';
import {
  liveProcesses,
  markProcessAlive,
  markShardAlive,
  removeProcess,
  removeSilentProcesses,
  shardSeenAt,
} from '../../store/queries/liveness.js';
import { releaseOrphans } from '../../store/queries/outbox.js';
import { markUnread } from '../../store/queries/prompts.js';
import { giveBackToShard } from '../../store/queries/sessions.js';
import type { Tx } from '../../store/store.js';
import { SECOND } from '../../support/time.js';
import type { Services } from '../services.js';

/** A process that is silent for this long is taken for dead, and the others send its messages. */
const SILENCE = 5 * SECOND;
/** A shorter absence than this is within the gap between two heartbeats. */
const SHORTEST_ABSENCE = 2 * SECOND;

export interface Shards {
  count: number;
  /** This process's. */
  ids: number[];
}

/** `back` is connected, but has yet to make up for its absence. */
type ShardState = 'away' | 'back' | 'here';

/** Tells the database which process and shards are alive, and makes up for the time when they were not. */
export class Liveness {
  readonly #states = new Map<number, ShardState>();
  /** Shards that missed events, and have not made up for it. */
  readonly #missed = new Set<number>();
  #beatAt = performance.now();
  #stalledAt = -Infinity;

  constructor(
    private readonly services: Pick<Services, 'store' | 'clock'>,
    readonly id: string,
    readonly shards: Shards,
  ) {
    for (const id of shards.ids) this.#states.set(id, 'away');
  }

  get awayShards(): number[] {
    return this.shards.ids.filter((id) => this.#states.get(id) !== 'here');
  }

  /** Whether this process has shard 0 connected. Unlike deadlines, DMs need not wait for a stall to be made up. */
  get hearsDms(): boolean {
    return (this.#states.get(0) ?? 'away') !== 'away';
  }

  /** The shards whose deadlines must wait. Just after a stall, other processes may have time to give back too. */
  get waitingShards(): number[] {
    const { count, ids } = this.shards;
    const others = performance.now() - this.#stalledAt < SILENCE ? [...Array(count).keys()] : [];
    return [...this.awayShards, ...others.filter((id) => !ids.includes(id))];
  }

  shardAway(id: number): void {
    this.#states.set(id, 'away');
  }

  shardBack(id: number, missedEvents: boolean): void {
    this.#states.set(id, 'back');
    if (missedEvents) this.#missed.add(id);
  }

  /** Time has passed in which nobody could play, although the shards stayed connected. The next beat gives it back. */
  stalled(): void {
    this.#stalledAt = performance.now();
    for (const [id, state] of this.#states) if (state === 'here') this.#states.set(id, 'back');
  }

  /** Rejects if nothing can be saved. */
  async probe(): Promise<void> {
    const { store, clock } = this.services;
    await store.transact((tx) => markProcessAlive(tx, { id: this.id, seenAt: clock.now() }));
  }

  /** Returns how many processes are alive. `alongside` shares the transaction. */
  async beat(alongside: (tx: Tx) => Promise<void>): Promise<number> {
    // The process or the database was frozen, although nothing failed.
    if (performance.now() - this.#beatAt > SILENCE) this.stalled();
    this.#beatAt = performance.now();
    const connected = [...this.#states].filter(([, state]) => state !== 'away');
    const missed = new Set(this.#missed);
    this.#missed.clear();
    try {
      const processes = await this.services.store.transact(async (tx) => {
        for (const [id, state] of connected) await this.#markShard(tx, id, state === 'back', missed.has(id));
        await alongside(tx);
        return this.#markProcess(tx);
      });
      for (const [id, state] of connected)
        if (this.#states.get(id) === state && !this.#missed.has(id)) this.#states.set(id, 'here');
      if (performance.now() - this.#beatAt > SHORTEST_ABSENCE) this.stalled();
      return processes;
    } catch (error) {
      // Nobody can play while the database is away either.
      this.stalled();
      for (const id of missed) this.#missed.add(id);
      throw error;
    }
  }

  async leave(): Promise<void> {
    await this.services.store.transact(async (tx) => {
      await removeProcess(tx, this.id);
      await releaseOrphans(tx, {});
    });
  }

  async #markShard(tx: Tx, id: number, wasAway: boolean, missedEvents: boolean): Promise<void> {
    const now = this.services.clock.now();
    const since = wasAway ? await shardSeenAt(tx, id) : undefined;
    if (since !== undefined && now - since > SHORTEST_ABSENCE)
      await giveBackToShard(tx, { id, count: this.shards.count }, since, now);
    if (missedEvents && id === 0) {
      await markUnread(tx, now);
      await clearCursors(tx);
    }
    await markShardAlive(tx, { id, seenAt: now });
  }

  async #markProcess(tx: Tx): Promise<number> {
    const now = this.services.clock.now();
    await markProcessAlive(tx, { id: this.id, seenAt: now });
    // A SQLite file has one owner, so any other process that it lists is dead.
    await removeSilentProcesses(tx, { before: tx.postgres ? now - SILENCE : now });
    await releaseOrphans(tx, {});
    return (await liveProcesses(tx, {})).length;
  }
}
