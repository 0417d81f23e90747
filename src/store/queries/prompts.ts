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

/** Opens a prompt by the same route as the player's last, unless that was in the channel only because its DM was delayed. */
export const insertPrompt = prepared((db, row: Pick<PromptRow, 'session' | 'id' | 'player' | 'label' | 'hint'>) =>
  db.sql
    .insertInto('prompts')
    .values({
      ...fields(row, 'session', 'id', 'player', 'label', 'hint'),
      via: sql`coalesce(${lastPrompt(db, row.session, row.player).select(sql`case when "dmDelayed" is null then via end`.as('via'))}, 'dm')`,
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

export function addFollowUp(tx: Tx, key: PromptKey, followUp: string): Promise<PromptRow | undefined> {
  const followUps = sql<string>`coalesce("followUps" || ' ', '') || ${followUp}`;
  return updatePrompt(tx, key).set({ followUps }).returningAll().executeTakeFirst();
}

export async function clearFollowUps(tx: Tx, key: PromptKey): Promise<void> {
  await updatePrompt(tx, key).set({ followUps: null }).execute();
}

export function movePromptToChannel(tx: Tx, key: PromptKey, dmDelayed: boolean): Promise<PromptRow | undefined> {
  return updatePrompt(tx, key)
    .set({ via: 'channel', unreadSince: null, dmDelayed: dmDelayed ? 1 : null })
    .returningAll()
    .executeTakeFirst();
}

const dmPromptsOf = (db: Db, player: string) =>
  db.sql.selectFrom('prompts').selectAll('prompts').where('player', '=', player).where('via', '=', 'dm');

/**
 * All that it takes to route a DM, in one query: the player's DM prompts that are open, that `message` answered, or that
 * it replies to. Each comes with its game's version, whether `key` has been seen, whether the prompt may be on its way, and
 * the label of the player's prompt before it, if they missed that.
 */
export const promptsForDm = prepared(
  (db, dm: { player: string; destination: string; message: string; replyTo: string | null; key: string }) =>
    dmPromptsOf(db, dm.player)
      .select([
        sql<number>`(select version from sessions where id = prompts.session)`.as('version'),
        sql<number | null>`(select 1 from seen where key = ${dm.key})`.as('seen'),
        sql<number | null>`case when message is null then (select 1 from outbox where destination = ${dm.destination}
          and kind = 'prompt' and "triedAt" is not null limit 1) end`.as('inFlight'),
        sql<string | null>`(select case when earlier.closed = 'late' then earlier.label end from prompts as earlier
          where earlier.session = prompts.session and earlier.id < prompts.id and earlier.player || '' = prompts.player
          order by earlier.id desc limit 1)`.as('missed'),
      ])
      .where((eb) =>
        eb.or([eb('closed', 'is', null), eb('answerMessage', '=', dm.message), eb('message', '=', dm.replyTo)]),
      ),
);

export const openChannelPrompts = prepared((db, { player }: { player: string }) =>
  db.sql
    .selectFrom('prompts')
    .select('channel')
    .where('player', '=', player)
    .where('closed', 'is', null)
    .where('via', '=', 'channel'),
);

/** Open or closed, in games that are running or that changed after `since`. */
export function recentDmPrompts(db: Db, player: string, since: number): Promise<PromptRow[]> {
  return dmPromptsOf(db, player)
    .innerJoin('sessions', 'sessions.id', 'prompts.session')
    .where((eb) => eb.or([eb('deadline', 'is not', null), eb('changedAt', '>', since)]))
    .execute();
}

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

/** How each player was last reached in a game. */
export async function routesIn(db: Db, session: string): Promise<Map<string, PromptRow['via']>> {
  return new Map((await askedIn(db, { session })).map(({ player, via }) => [player, via]));
}

const askedIn = prepared((db, { session }: { session: string }) =>
  db.sql.selectFrom('prompts').select(['player', 'via']).where('session', '=', session).orderBy('id'),
);
