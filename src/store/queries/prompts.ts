import { sql } from 'kysely';
import type { PromptRow } from '../schema.js';
import { atMost, type Db, fields, prepared, type Tx } from '../store.js';

export type PromptKey = Pick<PromptRow, 'session' | 'id'>;

const lastPrompt = (db: Db, session: string, player: string) =>
  db.sql
    .selectFrom('prompts')
    .where('session', '=', session)
    // The concatenation steers SQLite to the game's few prompts rather than all of the player's.
    .where(sql`player || ''`, '=', player)
    .orderBy('id', 'desc')
    .limit(atMost(1));

/** How the player was last reached in this game, if they have been. */
export const routeTo = prepared((db, row: Pick<PromptRow, 'session' | 'player'>) =>
  lastPrompt(db, row.session, row.player).select('via'),
);

/** Opens a prompt by the same route as the player's last. */
export const insertPrompt = prepared((db, row: Pick<PromptRow, 'session' | 'id' | 'player' | 'label' | 'hint'>) =>
  db.sql
    .insertInto('prompts')
    .values({
      ...fields(row, 'session', 'id', 'player', 'label', 'hint'),
      via: sql`coalesce(${lastPrompt(db, row.session, row.player).select('via')}, 'dm')`,
    })
    .returning('via'),
);

export const findPrompt = prepared((db, { session, id }: PromptKey) =>
  db.sql.selectFrom('prompts').selectAll().where('session', '=', session).where('id', '=', id),
);

const updatePrompt = (db: Db, { session, id }: PromptKey) =>
  db.sql.updateTable('prompts').where('session', '=', session).where('id', '=', id);

export const closePrompt = prepared((db, row: PromptKey & Pick<PromptRow, 'closed' | 'answerMessage'>) =>
  updatePrompt(db, row)
    .set({ closed: row.closed, answerMessage: sql`coalesce(${row.answerMessage}, "answerMessage")`, unreadSince: null })
    .returningAll(),
);

export const openPromptsIn = prepared((db, { session }: { session: string }) =>
  db.sql.selectFrom('prompts').select('id').where('session', '=', session).where('closed', 'is', null),
);

export const markPromptSent = prepared((db, row: PromptKey & Pick<PromptRow, 'channel' | 'message'>) =>
  updatePrompt(db, row)
    .set(fields(row, 'channel', 'message'))
    .returningAll(),
);

export function movePromptToChannel(tx: Tx, key: PromptKey): Promise<PromptRow | undefined> {
  return updatePrompt(tx, key).set({ via: 'channel', unreadSince: null }).returningAll().executeTakeFirst();
}

const dmPromptsOf = (db: Db, player: string) =>
  db.sql.selectFrom('prompts').selectAll('prompts').where('player', '=', player).where('via', '=', 'dm');

export const openDmPrompts = prepared((db, { player }: { player: string }) =>
  dmPromptsOf(db, player).where('closed', 'is', null),
);

export const openChannelPrompts = prepared((db, { player }: { player: string }) =>
  db.sql
    .selectFrom('prompts')
    .select('channel')
    .where('player', '=', player)
    .where('closed', 'is', null)
    .where('via', '=', 'channel'),
);

/** The player's prompt before this one, in the same game. */
export const promptBefore = prepared((db, row: PromptKey & { player: string }) =>
  lastPrompt(db, row.session, row.player).select(['label', 'closed']).where('id', '<', row.id),
);

/** Open or closed, in games that are running or that changed after `since`. */
export function recentDmPrompts(db: Db, player: string, since: number): Promise<PromptRow[]> {
  return dmPromptsOf(db, player)
    .innerJoin('sessions', 'sessions.id', 'prompts.session')
    .where((eb) => eb.or([eb('deadline', 'is not', null), eb('changedAt', '>', since)]))
    .execute();
}

export const promptAnsweredBy = prepared((db, { player, message }: { player: string; message: string }) =>
  dmPromptsOf(db, player).where('answerMessage', '=', message),
);

/** Marks one player's DM prompts, or everyone's: those that are open, and those whose answer may have been edited. */
export async function markUnread(tx: Tx, now: number, player?: string): Promise<void> {
  const query = tx.sql
    .updateTable('prompts')
    .set({ unreadSince: now })
    .where('session', 'in', tx.sql.selectFrom('sessions').select('id').where('deadline', 'is not', null))
    .where('via', '=', 'dm')
    .where((eb) => eb.or([eb('closed', 'is', null), eb('answerMessage', 'is not', null)]));
  await (player === undefined ? query : query.where('player', '=', player)).execute();
}

/** Leaves a mark that was made after the reading began. */
export async function markRead(tx: Tx, player: string, readAt: number): Promise<void> {
  await tx.sql
    .updateTable('prompts')
    .set({ unreadSince: null })
    .where('player', '=', player)
    .where('unreadSince', '<=', readAt)
    .execute();
}

export const unreadPlayers = prepared((db, { most }: { most: number }) =>
  db.sql
    .selectFrom('prompts')
    .select(['player', 'closed'])
    .where('unreadSince', 'is not', null)
    .where('message', 'is not', null)
    .orderBy('unreadSince')
    .orderBy('session')
    .limit(atMost(most)),
);

/** Those whose DMs have not proved closed. */
export async function playersAskedByDm(db: Db, session: string): Promise<string[]> {
  const rows = await db.sql
    .selectFrom('prompts')
    .select(['player', 'via'])
    .where('session', '=', session)
    .orderBy('id')
    .execute();
  const lastRoutes = new Map(rows.map(({ player, via }) => [player, via]));
  return [...lastRoutes].filter(([, via]) => via === 'dm').map(([player]) => player);
}
