import { type Connection, SHORT_WAIT } from '../../discord/connection.js';
import { TROUBLES } from '../../discord/rate-limits.js';
import type { Engine } from '../../engine/index.js';
import { oldestMessage } from '../../store/queries/vitals.js';
import { SECOND } from '../../support/time.js';

/** `slow` is getting messages out, but some wait. The rest say why none is getting out. */
export const DELIVERY_STATUSES = ['ok', 'slow', ...TROUBLES] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

const TOO_LONG = 15 * SECOND;

/** Whether messages are getting out. */
export class Delivery {
  #sentAt = -Infinity;

  constructor(
    private readonly services: Engine['services'],
    private readonly connection: Connection,
  ) {
    services.signals.on('sent', () => (this.#sentAt = services.clock.now()));
  }

  async status(): Promise<DeliveryStatus> {
    const { store, clock } = this.services;
    const { pause } = this.connection;
    if (pause && (pause.retryAfter > SHORT_WAIT || pause.trouble === 'token-refused')) return pause.trouble;
    const oldest = await oldestMessage(store);
    const now = clock.now();
    if (oldest === null || now - oldest < TOO_LONG) return 'ok';
    return now - this.#sentAt < TOO_LONG ? 'slow' : (this.connection.trouble ?? 'no-answer');
  }
}
