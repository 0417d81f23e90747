import { type DueFilter, dueSessions, lockIfDue } from '../store/queries/sessions.js';
import type { SessionRow } from '../store/schema.js';
import type { Tx } from '../store/store.js';
import { playEvent, stopGame } from './referee.js';
import { BrokenGame } from './rules.js';
import type { World } from './world.js';

const MOST_AT_ONCE = 200;

/** Sends the `deadline` event to each game whose time has come. */
export async function fireDeadlines(world: World, filter: DueFilter): Promise<void> {
  const fire = (id: string): Promise<void> =>
    world.store.transact(async (tx) => {
      const session = await lockIfDue(tx, filter, id);
      if (session) await timeUp(world, tx, session);
    });
  const due = await dueSessions(world.store, filter, MOST_AT_ONCE);
  await Promise.all(due.map((id) => world.tasks.run('end a turn', fire(id))));
}

/** A game that cannot take its deadline would be due for ever, so it is stopped. */
async function timeUp(world: World, tx: Tx, session: SessionRow): Promise<void> {
  try {
    if ('step' in (await playEvent(world, tx, session, { type: 'deadline' }))) return;
  } catch (err) {
    if (!(err instanceof BrokenGame)) throw err;
    world.log.error({ err, session: session.id }, 'A game broke, and was stopped');
  }
  await stopGame(world, tx, session, 'Sorry, something went wrong with this game, so I have ended it.');
}
