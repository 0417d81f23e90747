import { EventEmitter, setMaxListeners } from 'node:events';
import { type About, type Game, type GameEvent, type Refusal, refuse } from '../games/contract.js';
import type { Message } from '../games/kit/message.js';
import { markStale } from '../store/queries/boards.js';
import { firstSight } from '../store/queries/inputs.js';
import { lockSession, runningIn } from '../store/queries/sessions.js';
import type { Work } from '../store/store.js';
import { MINUTE, SECOND } from '../support/time.js';
import { Boards } from './boards.js';
import { Cooldown } from './cooldown.js';
import { fireDeadlines } from './deadlines.js';
import { admitVisit, screen, type Visit } from './gate.js';
import { Inbox } from './inbox.js';
import { Outbox } from './outbox.js';
import { Presence, type Shards } from './presence.js';
import { type Board, boardAfter, handlePress, type Press, type Response } from './presses.js';
import { abandon } from './receipts.js';
import { GAME_OVER, type Opening, playEvent, startGame, stopGame } from './referee.js';
import { aboutOf, boardOf } from './rules.js';
import { Tasks } from './tasks.js';
import { TouchUps } from './touch-ups.js';
import type { World } from './world.js';

const HEARTBEAT = SECOND;
const STARTS_A_MINUTE = 15;

export interface EngineOptions extends Omit<World, 'signals' | 'tasks' | 'stopping'> {
  shards: Shards;
  /** Told at each heartbeat how many processes share the request budget. */
  onProcesses(count: number): void;
}

export interface RunningGame extends About {
  id: string;
  game: string;
  board: Message;
}

/** Runs every game: the one door by which the rest of the bot reaches them. */
export class Engine {
  readonly world: World;
  readonly inbox: Inbox;
  readonly boards: Boards;
  readonly presence: Presence;
  readonly #outbox: Outbox;
  readonly #starts: Cooldown;
  readonly #stop = new AbortController();
  readonly #onProcesses: EngineOptions['onProcesses'];
  #beat: Promise<void> = Promise.resolve();

  constructor({ shards, onProcesses, ...options }: EngineOptions) {
    const world: World = {
      ...options,
      signals: new EventEmitter(),
      tasks: new Tasks(options.log),
      stopping: this.#stop.signal,
    };
    setMaxListeners(0, world.stopping);
    this.world = world;
    this.#onProcesses = onProcesses;
    this.#starts = new Cooldown(world.clock, STARTS_A_MINUTE, MINUTE);
    this.presence = new Presence(world, shards);
    this.boards = new Boards(world);
    this.#outbox = new Outbox(world, this.presence.id);
    this.inbox = new Inbox(world, this.#outbox);
    const touchUps = new TouchUps(world, this.#outbox);
    world.signals.on('queued', () => this.#outbox.wake());
    world.signals.on('changed', (session) => this.boards.refresh(session));
    world.signals.on('closed', (channel, id, message) => touchUps.add(channel, id, message));
  }

  /** Starts the heartbeat, which also fires deadlines and picks up whatever a crash left behind. */
  async open(): Promise<void> {
    const { store, tasks } = this.world;
    await this.#nextBeat();
    store.onNudge(() => this.#outbox.wake());
    tasks.run('keep time', this.#keepTime());
  }

  /** Finishes what is in hand. What is left stays in the database for the next start. */
  async close(patience: number): Promise<void> {
    this.#stop.abort();
    const done = new AbortController();
    await Promise.race([this.world.tasks.settled(), this.world.clock.sleep(patience, done.signal)]);
    done.abort();
    await this.world.tasks.run('sign off', this.presence.leave());
  }

  /** Runs a chore at the next heartbeat, and then once a `period`, but never two of it at once. */
  every(period: number, what: string, chore: () => Promise<void>): void {
    const { signals, clock, tasks } = this.world;
    let dueAt = 0;
    signals.on('heartbeat', async () => {
      const now = clock.now();
      if (now < dueAt) return;
      dueAt = Infinity;
      await tasks.run(what, chore());
      dueAt = now + period;
    });
  }

  /** `missedEvents` is false when Discord resumed the connection and replayed them. */
  shardBack(id: number, missedEvents: boolean): void {
    this.presence.shardBack(id, missedEvents);
    const beat = this.#nextBeat();
    if (id === 0) this.inbox.holdFor(beat);
  }

  /** Runs `work` unless the Discord event `key` has been handled before, by any process. */
  once<T>(key: string, work: Work<T>): Promise<T | undefined> {
    const { store, clock } = this.world;
    return store.transact(async (tx) => ((await firstSight(tx, key, clock.now())) ? work(tx) : undefined));
  }

  press(key: string, press: Press): Promise<Response | undefined> {
    return this.once(key, (tx) => handlePress(this.world, tx, press));
  }

  /** Starts a game for a member, if the server's rules and their cooldown allow it. */
  start<Options>(
    game: Game<unknown, Options>,
    opening: Opening<Options>,
    visit: Visit,
  ): Promise<{ board: Board } | Refusal> {
    return this.world.store.transact(async (tx) => {
      if (!this.#starts.allows(visit.player))
        return refuse('You are starting games very quickly. Try again in a minute.');
      const played = (await admitVisit(tx, visit)) ?? (await startGame(this.world, tx, game, opening));
      return 'refusal' in played ? played : { board: boardAfter(this.world, played) };
    });
  }

  /** The server's word filter, for members' text that goes to no game. */
  screen(server: string, texts: readonly string[]): Promise<Refusal | undefined> {
    return screen(this.world.store, server, texts);
  }

  /** Sends a game an event that came from a command. */
  play(id: string, event: GameEvent): Promise<Refusal | undefined> {
    return this.world.store.transact(async (tx) => {
      const session = await lockSession(tx, id);
      const played = session ? await playEvent(this.world, tx, session, event) : refuse(GAME_OVER);
      return 'refusal' in played ? played : undefined;
    });
  }

  stop(id: string, why: string): Promise<void> {
    return this.world.store.transact(async (tx) => {
      const session = await lockSession(tx, id);
      if (session) await stopGame(this.world, tx, session, why);
    });
  }

  /** Draws boards although nothing has changed, which is the only way to learn that one was deleted. */
  async redraw(ids: string[]): Promise<void> {
    await this.world.store.transact((tx) => markStale(tx, ids, this.world.clock.now()));
    for (const id of ids) this.boards.refresh(id);
  }

  /** Ends the games of a deleted channel or, with no `channel`, of a server that removed the bot. */
  lose(server: string, channel?: string): Promise<void> {
    return this.world.store.transact(async (tx) => {
      for (const { id } of await runningIn(tx, server, channel)) {
        const session = await lockSession(tx, id);
        if (session?.deadline) await abandon(this.world, tx, session, 'no-channel');
      }
    });
  }

  /** Oldest first. */
  async running(server: string, channel: string): Promise<RunningGame[]> {
    const { world } = this;
    const sessions = await runningIn(world.store, server, channel);
    return sessions.map((row) => ({ ...aboutOf(world, row), id: row.id, game: row.game, board: boardOf(world, row) }));
  }

  async #keepTime(): Promise<void> {
    const { clock, stopping } = this.world;
    for (;;) {
      await clock.sleep(HEARTBEAT, stopping);
      if (stopping.aborted) return;
      await this.#nextBeat();
    }
  }

  #nextBeat(): Promise<void> {
    this.#beat = this.world.tasks.run(
      'reach the database',
      this.#beat.then(() => this.#heartbeat()),
    );
    return this.#beat;
  }

  async #heartbeat(): Promise<void> {
    const { world, presence } = this;
    const now = world.clock.now();
    this.#onProcesses(await presence.beat((tx) => this.boards.adoptForsaken(tx)));
    this.#outbox.wake();
    const { awayShards, shards } = presence;
    if (shards.ids.includes(0) && !awayShards.includes(0)) world.tasks.run('read DMs back', this.inbox.readBack());
    world.signals.emit('heartbeat');
    await fireDeadlines(world, { now, games: [...world.games.keys()], shardCount: shards.count, awayShards });
  }
}
