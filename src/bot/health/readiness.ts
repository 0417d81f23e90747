import type { Connection } from '../../discord/connection.js';
import type { DmOpenings } from '../../discord/dm-openings.js';
import type { Gateway } from '../../discord/gateway.js';
import type { Engine } from '../../engine/index.js';
import { processSeenAt } from '../../store/queries/vitals.js';
import { SECOND } from '../../support/time.js';
import { within } from '../../support/timeout.js';
import { Delivery, type DeliveryStatus } from './delivery.js';

/** How long a probe or a scrape waits for the database. */
export const DATABASE_PATIENCE = 2 * SECOND;
/** The engine saves a heartbeat every second. */
const STALE_HEARTBEAT = 15 * SECOND;

type ShardStatus = 'connecting' | 'connected' | 'reconnecting';
/** `not-saving` can be read but not written, as on a full disk. */
type DatabaseStatus = 'ok' | 'not-saving' | 'unreachable';

/** The parts of the bot that must work for people to play. */
export class Readiness {
  /** Follows the gateway's events, since discord.js calls itself ready even after a connection is lost for good. */
  readonly #shards = new Map<number, ShardStatus>();
  readonly #delivery: Delivery;

  constructor(
    private readonly engine: Engine,
    gateway: Gateway,
    connection: Connection,
    readonly openings: DmOpenings,
  ) {
    this.#delivery = new Delivery(engine.services, connection);
    for (const id of engine.liveness.shards.ids) this.#shards.set(id, 'connecting');
    gateway
      .on('shardBack', (id) => this.#shards.set(id, 'connected'))
      .on('shardAway', (id) => this.#shards.set(id, 'reconnecting'));
  }

  get shards(): { id: number; status: ShardStatus }[] {
    return [...this.#shards].map(([id, status]) => ({ id, status }));
  }

  get stopping(): boolean {
    return this.engine.services.stopping.aborted;
  }

  /** Unknown while the database is away. */
  delivery(): Promise<DeliveryStatus | undefined> {
    return within(DATABASE_PATIENCE, this.#delivery.status()).catch(() => undefined);
  }

  /** Reading this process's heartbeat back proves both reading and writing. */
  async database(): Promise<DatabaseStatus> {
    const { services, liveness } = this.engine;
    try {
      const seenAt = await within(DATABASE_PATIENCE, processSeenAt(services.store, liveness.id));
      return seenAt !== undefined && services.clock.now() - seenAt < STALE_HEARTBEAT ? 'ok' : 'not-saving';
    } catch {
      return 'unreachable';
    }
  }
}
