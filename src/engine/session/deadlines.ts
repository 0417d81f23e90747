import { type DueFilter, dueSessions, lockIfDue, lockSession } from '../../store/queries/sessions.js';
import type { Services } from '../services.js';
import { endBrokenGame, unlessBroken } from './ending.js';
import { BrokenGame } from './load.js';
import { playEvent } from './step.js';

const MOST_AT_ONCE = 200;

/** Sends the `deadline` event to each game whose time has come. One that cannot take it would be due for ever, so it is ended. */
export async function fireDeadlines(services: Services, filter: DueFilter): Promise<void> {
  const { store, tasks, failures } = services;
  const fire = (id: string): Promise<void> =>
    store.transact(async (tx) => {
      const session = await lockIfDue(tx, filter, id);
      if (!session) return;
      await unlessBroken(services, tx, session, async () => {
        if (
          !('step' in (await playEvent(services, tx, session, { type: 'deadline' }))) &&
          (await lockIfDue(tx, filter, id))
        )
          throw new BrokenGame(session.game, new Error('It refused its deadline.'));
      });
    });
  const giveUp = (id: string, error: unknown): Promise<void> =>
    store.transact(async (tx) => {
      const session = await lockSession(tx, id);
      if (session?.deadline) await endBrokenGame(services, tx, session, error);
    });
  const attempt = (id: string): Promise<void> =>
    failures.attempt(
      `deadline ${id}`,
      () => fire(id),
      (error) => giveUp(id, error),
    );
  const due = await dueSessions(store, filter, MOST_AT_ONCE);
  await Promise.all(due.map((id) => tasks.run('end a turn', attempt(id))));
}
