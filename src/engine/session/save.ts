import { saveSession } from '../../store/queries/sessions.js';
import type { SessionRow } from '../../store/schema.js';
import type { Tx } from '../../store/store.js';
import type { Services } from '../services.js';

export function nextVersion<Row extends SessionRow>({ clock }: Services, row: Row, changes: Partial<SessionRow>): Row {
  const now = clock.now();
  return { ...row, ...changes, changedAt: now, version: row.version + 1, staleSince: row.staleSince ?? now };
}

/** Saves a change to a locked game, and has its board drawn unless the caller says that it is `drawn`. */
export async function saveChange<Row extends SessionRow>(
  services: Services,
  tx: Tx,
  before: Row,
  changes: Partial<SessionRow>,
  drawn = false,
): Promise<Row> {
  const session = nextVersion(services, before, changes);
  await saveSession(tx, session);
  services.states.drop(session.id);
  tx.afterCommit(() => {
    services.signals.emit('saved', session, drawn);
    if (before.deadline !== null && session.deadline === null) services.signals.emit('ended', session.game);
  });
  return session;
}

/** Saves a change to a locked game that leaves its board and its age as they are. */
export async function saveUnseen(
  { signals, states }: Services,
  tx: Tx,
  before: SessionRow,
  changes: Partial<SessionRow>,
): Promise<void> {
  const session = { ...before, ...changes };
  await saveSession(tx, session);
  states.drop(session.id);
  tx.afterCommit(() => signals.emit('saved', session, true));
}
