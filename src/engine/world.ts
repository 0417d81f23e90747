import type { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import type { Game } from '../games/contract.js';
import type { Content } from '../games/kit/content.js';
import type { Control, Message } from '../games/kit/message.js';
import type { OutboxRow } from '../store/schema.js';
import type { Store } from '../store/store.js';
import type { Clock } from '../support/clock.js';
import type { Courier, Failure } from './courier.js';
import type { Tasks } from './tasks.js';

/** What the parts of the engine tell each other, and the metrics. */
export interface Signals {
  /** The outbox has something new. */
  queued: [];
  /** A game changed, and nobody is drawing its board. */
  changed: [session: string];
  /** A prompt closed: show `message` in its place, or remove it. */
  closed: [channel: string, id: string, message: Message | null];
  heartbeat: [];
  started: [game: string];
  ended: [game: string];
  /** `waited` runs from the input that caused the letter until Discord had it, in milliseconds. */
  sent: [kind: OutboxRow['kind'], waited: number];
  failed: [failure: Failure];
}

/** What every part of the engine works with. */
export interface World {
  store: Store;
  clock: Clock;
  log: Logger;
  courier: Courier;
  games: ReadonlyMap<string, Game>;
  content: Content;
  signals: EventEmitter<Signals>;
  tasks: Tasks;
  /** Aborts when the engine is told to stop, which cuts every pause short. */
  stopping: AbortSignal;
  /** The buttons under a finished story, and the panel that handles them. */
  underStory: { name: string; controls(story: string): Control[][] };
}
