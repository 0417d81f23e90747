import type { PlayerId } from '../games/kit/player.js';
import { markRead, markUnread, recentDmPrompts, unreadPlayers } from '../store/queries/prompts.js';
import { MINUTE, SECOND } from '../support/time.js';
import { within } from '../support/timeout.js';
import { Cooldown } from './cooldown.js';
import type { Typed } from './courier.js';
import { compareIds } from './ids.js';
import { newNonce, toPlayer } from './letters.js';
import type { Outbox } from './outbox.js';
import { type Obstacle, TypedMessage } from './typed.js';
import type { World } from './world.js';

/** How long to wait, try by try, for a prompt that is on its way. */
const PAUSES = [10, 30, 100, 300, 1000];
const FEWEST_READS = 5;
const MOST_READS = 200;

/** Takes each player's DMs in order, including those typed while nobody was listening. */
export class Inbox {
  readonly #queues = new Map<PlayerId, Promise<void>>();
  readonly #strays: Cooldown;
  readonly #apologies: Cooldown;
  readonly #untold = new Set<PlayerId>();
  #held: Promise<unknown> = Promise.resolve();
  #readingBack = false;

  constructor(
    private readonly world: World,
    private readonly outbox: Pick<Outbox, 'sending'>,
  ) {
    this.#strays = new Cooldown(world.clock, 10, MINUTE);
    this.#apologies = new Cooldown(world.clock, 10, MINUTE);
  }

  /** Holds live DMs back until `work` is done. */
  holdFor(work: Promise<unknown>): void {
    this.#held = work;
  }

  receive(typed: Typed): Promise<void> {
    return this.#inTurn(typed.player.id, async () => {
      await this.#held;
      try {
        await this.#takeLive(typed);
      } catch (error) {
        await this.#apologise(typed);
        throw error;
      }
    });
  }

  /** Reads the DM history of some of the players who may have answered unheard. Their deadlines wait meanwhile. */
  async readBack(): Promise<void> {
    if (this.#readingBack) return;
    this.#readingBack = true;
    try {
      for (const player of this.#untold) {
        await this.#readLater(player);
        this.#untold.delete(player);
      }
      const most = Math.min(MOST_READS, Math.max(FEWEST_READS, Math.floor(this.world.courier.room() / 2)));
      const unread = await unreadPlayers(this.world.store, { most });
      const asked = new Set(unread.filter(({ closed }) => closed === null).map(({ player }) => player));
      const others = new Set(unread.map(({ player }) => player).filter((player) => !asked.has(player)));
      // Edits come first, since an answer may finish the story.
      for (const players of [others, asked])
        await Promise.all([...players].map((player) => this.#inTurn(player, () => this.#catchUp(player))));
    } finally {
      this.#readingBack = false;
    }
  }

  async #takeLive(typed: Typed): Promise<void> {
    let obstacle = await this.#take(typed, false);
    if (obstacle === 'unread' && (await this.#catchUp(typed.player.id))) obstacle = await this.#take(typed, true);
    if (obstacle) await this.#readLater(typed.player.id);
  }

  /** Discord still has the message, and reading back will find it. */
  #readLater(player: PlayerId): Promise<void> {
    return this.world.store.transact((tx) => markUnread(tx, this.world.clock.now(), player));
  }

  async #take(typed: Typed, fromHistory: boolean): Promise<Obstacle | undefined> {
    const { world } = this;
    // A quick answer can overtake Discord's reply to the prompt, which holds the prompt's id.
    const sending = this.outbox.sending(toPlayer(typed.player.id));
    if (sending) await within(SECOND, sending).catch(() => {});
    for (let tries = 0; ; tries++) {
      const obstacle = await world.store.transact((tx) =>
        new TypedMessage(world, tx, typed, this.#strays).handle(fromHistory),
      );
      const pause = PAUSES[tries];
      if (obstacle !== 'in-flight' || pause === undefined) return obstacle;
      await world.clock.sleep(pause, world.stopping);
    }
  }

  /** Returns whether all that the player typed has been taken. It reads from their first prompt, to find edits too. */
  async #catchUp(player: PlayerId): Promise<boolean> {
    const { store, courier, clock } = this.world;
    const readAt = clock.now();
    const prompts = await recentDmPrompts(store, player, readAt);
    if (prompts.some(({ closed, message }) => closed === null && message === null)) return false;
    const [first] = prompts
      .flatMap(({ channel, message }) => (channel && message ? [{ channel, message }] : []))
      .sort((a, b) => compareIds(a.message, b.message));
    const history = first ? await courier.readDms(first.channel, first.message) : [];
    if ('failure' in history && history.failure === 'passing') return false;
    for (const typed of 'failure' in history ? [] : history) {
      if (await this.#take(typed, true)) return false;
    }
    await store.transact((tx) => markRead(tx, player, readAt));
    return true;
  }

  /** The outbox is in the database, so this goes round it. Whoever cannot be told to try again is read back later. */
  async #apologise({ player, channel }: Typed): Promise<void> {
    const message = { text: 'Sorry, I could not save that. Please try again in a moment: your game is safe.' };
    const result =
      this.#apologies.allows(player.id) &&
      (await this.world.courier.send({ to: { channel }, message, nonce: newNonce() }));
    if (!result || 'failure' in result) this.#untold.add(player.id);
  }

  #inTurn(player: PlayerId, work: () => Promise<unknown>): Promise<void> {
    const queued = (this.#queues.get(player) ?? Promise.resolve()).then(work);
    const turn = this.world.tasks.run('take a DM', queued).then(() => {
      if (this.#queues.get(player) === turn) this.#queues.delete(player);
    });
    this.#queues.set(player, turn);
    return turn;
  }
}
