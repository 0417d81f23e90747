import { type DueFilter, dueSessions, lockIfDue, lockSession } from '../../store/queries/sessions.js';
import { SECOND } from '../../support/time.js';
import type { Services } from '../services.js';
import { endBrokenGame, unlessBroken } from './ending.js';
import { BrokenGame } from './load.js';
import { playEvent } from './step.js';

const MOST_IN_A_BEAT = 200;
/** Transactions run in order of arrival, so a player's waits behind only this many deadlines. */
const AT_ONCE = 4;
/** The rest are left to the next heartbeat, which must come before this process is taken to be gone. */
const LONGEST_RUN = 2 * SECOND;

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
  const due = (await dueSessions(store, filter, MOST_IN_A_BEAT)).values();
  const until = performance.now() + LONGEST_RUN;
  const fireRest = async (): Promise<void> => {
    for (const id of due) {
      await tasks.run('end a turn', attempt(id));
      if (performance.now() > until) return;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fireRest));
}
