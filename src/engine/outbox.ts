import { type ClaimedLetter, claimLetters, postponeLetter, releaseUnheld } from '../store/queries/outbox.js';
import type { Tx } from '../store/store.js';
import { DAY, MINUTE, SECOND } from '../support/time.js';
import type { Failed, Parcel, Sent } from './courier.js';
import type { SavedLetter } from './letters.js';
import { recordFailure, recordSent } from './receipts.js';
import type { World } from './world.js';

/** Claimed beyond the budget, so that no slot goes unused. The rest wait in the database, where servers take turns. */
const AHEAD = 5;
const MOST_AT_ONCE = 200;
const FULL_PAUSE = 20;
/** A destination's next letter waits for the record of the last. */
const RECORD_WITHIN = 50;
const GIVE_UP_AFTER = DAY;

/** Sends what games have committed: in order for each destination, and within the request budget. */
export class Outbox {
  /** The nonces of the letters in hand. */
  readonly #held = new Set<string>();
  /** By destination, what Discord has yet to answer for. */
  readonly #sending = new Map<string, Promise<unknown>>();
  #claiming = false;
  #again = false;
  #unsure = false;
  #backlogged = false;

  constructor(
    private readonly world: World,
    private readonly process: string,
  ) {}

  /** Whether letters are waiting for the budget. */
  get backlogged(): boolean {
    return this.#backlogged;
  }

  /** Settles once Discord has answered for the letter that is on its way to `destination`, if one is. */
  sending(destination: string): Promise<unknown> | undefined {
    return this.#sending.get(destination);
  }

  wake(): void {
    this.#again = true;
    if (this.#claiming) return;
    this.#claiming = true;
    this.world.tasks.run('read the outbox', this.#claimAll());
  }

  get #room(): number {
    return Math.min(this.world.courier.room() + AHEAD, MOST_AT_ONCE - this.#held.size);
  }

  async #claimAll(): Promise<void> {
    const { store, courier, clock, tasks, stopping } = this.world;
    try {
      while (this.#again) {
        if (this.#room > 0) {
          await this.#claim();
          if (this.#backlogged && courier.room() <= 0) tasks.run('nudge the other processes', store.nudge());
        } else if (stopping.aborted) {
          return;
        } else {
          await clock.sleep(FULL_PAUSE, stopping);
        }
      }
    } finally {
      this.#claiming = false;
    }
  }

  async #claim(): Promise<void> {
    const { store, clock, tasks } = this.world;
    const recover = this.#unsure;
    this.#unsure = true;
    const rows = await store.transact(async (tx) => {
      this.#again = false;
      if (recover) await releaseUnheld(tx, this.process, [...this.#held]);
      // Only by now have the letters of the last claim reached the budget.
      const most = Math.max(0, this.#room);
      const claimed = await claimLetters(tx, { owner: this.process, now: clock.now(), most });
      this.#backlogged = claimed.length === most;
      return claimed;
    });
    this.#unsure = false;
    this.#again ||= this.#backlogged;
    for (const row of rows.filter(({ nonce }) => !this.#held.has(nonce)).sort((a, b) => a.place - b.place)) {
      this.#held.add(row.nonce);
      tasks.run('send a message', this.#send(row));
    }
  }

  async #send(row: ClaimedLetter): Promise<void> {
    const { courier, store, clock, signals, log, stopping } = this.world;
    const letter = JSON.parse(row.body) as SavedLetter;
    const sending = courier.send(parcelOf(row, letter));
    this.#sending.set(row.destination, sending);
    const result = await sending;
    this.#sending.delete(row.destination);
    if ('failure' in result) {
      signals.emit('failed', result.failure);
      log[result.failure === 'closed-dms' ? 'debug' : 'warn'](
        { ...result, kind: row.kind, session: row.session },
        'A message was not sent',
      );
    } else {
      signals.emit('sent', row.kind, clock.now() - row.queuedAt);
    }
    // Until the result is on record the letter stays in hand, or it would be sent again.
    for (;;) {
      try {
        return await store.transactSoon((tx) => this.#record(tx, row, letter, result), RECORD_WITHIN);
      } catch (error) {
        if (stopping.aborted) throw error;
        this.#held.add(row.nonce);
        log.error({ err: error }, 'Could not record a sent message');
        await clock.sleep(SECOND, stopping);
      }
    }
  }

  async #record(tx: Tx, row: ClaimedLetter, letter: SavedLetter, result: Sent | Failed): Promise<void> {
    const { world } = this;
    const now = world.clock.now();
    if (!('failure' in result)) {
      await recordSent(world, tx, row, letter, result);
    } else if (worthRetrying(row, result, now)) {
      await postponeLetter(tx, row, now + Math.min(MINUTE, 250 * 2 ** row.attempts));
    } else {
      await recordFailure(world, tx, row, letter, result.failure);
    }
    tx.whenVisible(() => {
      this.#held.delete(row.nonce);
      this.wake();
    });
  }
}

function worthRetrying({ attempts, queuedAt }: ClaimedLetter, { failure }: Failed, now: number): boolean {
  // After half a minute of this, the channel is the quicker way to ask.
  if (failure === 'too-many-dms') return attempts < 7;
  return failure === 'passing' && (attempts < 10 || now - queuedAt < GIVE_UP_AFTER);
}

function parcelOf(row: ClaimedLetter, { message, address, replyTo, dmChannel }: SavedLetter): Parcel {
  const id = row.destination.slice(1);
  return {
    to: row.destination.startsWith('@') ? { player: id, dmChannel: dmChannel ?? row.dmChannel } : { channel: id },
    message,
    address,
    replyTo,
    nonce: row.nonce,
    place: row.place,
    triedAt: (row.attempts > 1 && row.triedAt) || undefined,
  };
}
