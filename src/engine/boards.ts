import { adoptStaleBoards, forgetBoard, markDrawn } from '../store/queries/boards.js';
import { hasBoardWaiting } from '../store/queries/outbox.js';
import { findSession, lockSession } from '../store/queries/sessions.js';
import type { SessionRow } from '../store/schema.js';
import type { Tx } from '../store/store.js';
import { SECOND } from '../support/time.js';
import { inChannelOf, post, toChannel } from './letters.js';
import { abandon } from './receipts.js';
import { boardOf } from './rules.js';
import type { World } from './world.js';

/** Changes within this time share one edit. */
const GATHER = 700;
/** After this, a stale board is taken to have been dropped by a crash or a failed edit. */
const FORSAKEN = 5 * SECOND;

/** Which message the board is and, if an interaction drew it, the token that can edit it for a while. */
type Showing = Partial<Pick<SessionRow, 'boardMessage' | 'boardToken' | 'boardTokenAt'>>;

/** Keeps each game's board in step with its latest state. */
export class Boards {
  /** The boards about to be drawn, and whether each has changed again since it was read. */
  readonly #pending = new Map<string, boolean>();

  constructor(private readonly world: World) {}

  refresh(id: string): void {
    const busy = this.#pending.has(id);
    this.#pending.set(id, true);
    if (!busy) this.world.tasks.run('draw a board', this.#keepDrawing(id));
  }

  /** Notes that `version` is on screen. Replies can overtake each other, so that may leave the board stale. */
  async shown(id: string, version: number, showing: Showing): Promise<void> {
    const { store, clock } = this.world;
    if (await store.transactSoon((tx) => markDrawn(tx, { id, version, now: clock.now(), ...showing })))
      this.refresh(id);
  }

  /** For a new game whose interaction can no longer show it to everyone. */
  post(id: string): Promise<void> {
    return this.world.store.transact(async (tx) => {
      const session = await lockSession(tx, id);
      if (session?.boardMessage === null) await postBoard(this.world, tx, session);
    });
  }

  async adoptForsaken(tx: Tx): Promise<void> {
    const now = this.world.clock.now();
    const boards = await adoptStaleBoards(tx, { before: now - FORSAKEN, now });
    for (const { id } of boards) tx.afterCommit(() => this.refresh(id));
  }

  async #keepDrawing(id: string): Promise<void> {
    try {
      while (this.#pending.get(id)) {
        await this.world.clock.sleep(GATHER, this.world.stopping);
        this.#pending.set(id, false);
        const session = await findSession(this.world.store, id);
        if (session?.staleSince) await this.#draw(session);
      }
    } finally {
      this.#pending.delete(id);
    }
  }

  async #draw(session: SessionRow): Promise<void> {
    const { world } = this;
    const { id, channel, version } = session;
    const handle = { channel, message: session.boardMessage, token: session.boardToken, tokenAt: session.boardTokenAt };
    const drawn = await world.courier.drawBoard(handle, {
      message: boardOf(world, session),
      address: { to: 'game', session: id },
    });
    if (!('failure' in drawn)) return this.shown(id, version, { boardMessage: drawn.message });
    world.signals.emit('failed', drawn.failure);
    world.log.debug({ ...drawn, session: id }, 'A board could not be drawn');
    if (drawn.failure === 'passing') return;
    await world.store.transact(async (tx) => {
      const latest = await lockSession(tx, id);
      if (!latest || latest.boardMessage !== session.boardMessage) return;
      const running = latest.deadline !== null;
      if (running && drawn.failure === 'no-message') return postBoard(world, tx, latest);
      if (running && drawn.failure === 'no-channel') return abandon(world, tx, latest, drawn.failure);
      // Discord will not show this version, but the game's deadline still moves it on to the next.
      await markDrawn(tx, { id, version, now: world.clock.now() });
    });
  }
}

/** Posts a board as a new message: for a game that no command started, or when the old one is gone. */
export async function postBoard(world: World, tx: Tx, session: SessionRow): Promise<void> {
  if (await hasBoardWaiting(tx, toChannel(session.channel), session.id)) return;
  await forgetBoard(tx, session.id);
  const address = { to: 'game', session: session.id } as const;
  await post(
    world,
    tx,
    { ...inChannelOf(session), kind: 'board' },
    { message: boardOf(world, session), address, version: session.version },
  );
}
