import type { WebSocket } from 'ws';
import { MINUTE } from '../../../support/time.js';
import { pushBounded } from '../state/recent.js';
import type { GatewayEvent } from '../state/state.js';

const KEPT_FRAMES = 5000;
const RESUMABLE_FOR = 3 * MINUTE;

/** One IDENTIFY's stream of events. It outlives a dropped socket for a few minutes, so that it can be resumed. */
export class Session {
  socket?: WebSocket;
  #droppedAt = 0;
  #sequence = 0;
  readonly #frames: string[] = [];

  constructor(
    readonly id: string,
    readonly shard: number,
    private readonly shardCount: number,
    private readonly intents: number,
  ) {}

  holds(serverId: string | undefined): boolean {
    if (this.shardCount === 1) return true;
    return this.shard === (serverId ? Number((BigInt(serverId) >> 22n) % BigInt(this.shardCount)) : 0);
  }

  wants({ serverId, intent }: Pick<GatewayEvent, 'serverId' | 'intent'>): boolean {
    return (intent === undefined || (this.intents & intent) !== 0) && this.holds(serverId);
  }

  send(name: string, json: string): void {
    const frame = `{"op":0,"t":"${name}","s":${++this.#sequence},"d":${json}}`;
    pushBounded(this.#frames, frame, KEPT_FRAMES);
    this.socket?.send(frame);
  }

  drop(now: number): void {
    this.socket = undefined;
    this.#droppedAt = now;
  }

  hasExpired(now: number): boolean {
    return !this.socket && now - this.#droppedAt > RESUMABLE_FOR;
  }

  /** Replays what came after `sequence` on a new socket. False if that is no longer all there. */
  resume(socket: WebSocket, sequence: number): boolean {
    const missed = this.#sequence - sequence;
    if (missed < 0 || missed > this.#frames.length) return false;
    this.socket?.terminate();
    this.socket = socket;
    for (const frame of this.#frames.slice(this.#frames.length - missed)) socket.send(frame);
    this.send('RESUMED', '{}');
    return true;
  }
}
