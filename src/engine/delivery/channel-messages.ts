import type { Control } from '../../games/kit/message.js';
import type { Tx } from '../../store/store.js';
import type { Services } from '../services.js';
import { enqueue, enqueueDeletion, toChannel, toMessage } from './enqueue.js';
import type { Address, MessageRef, OutgoingMessage } from './transport.js';

/** A feature's own messages in a server. Each change goes out once `tx` commits, and is retried through an outage. */
export class ChannelMessages {
  constructor(private readonly services: Services) {}

  post(tx: Tx, server: string, channel: string, outgoing: OutgoingMessage): Promise<void> {
    return enqueue(this.services, tx, { destination: toChannel(channel), server }, outgoing);
  }

  setControls(tx: Tx, server: string, target: MessageRef, controls: Control[][], address: Address): Promise<void> {
    const fields = { destination: toMessage(target), server, kind: 'controls' };
    return enqueue(this.services, tx, fields, { message: { controls }, address });
  }

  remove(tx: Tx, server: string, target: MessageRef): Promise<void> {
    return enqueueDeletion(this.services, tx, server, target);
  }
}
