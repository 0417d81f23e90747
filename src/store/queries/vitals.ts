import type { Db } from '../store.js';

export interface Workload {
  running: { game: string; count: number }[];
  /** `oldest` is when the longest-waiting message was queued. */
  outbox: { depth: number; oldest: number | null };
}

/** What all processes together have in hand. */
export async function workload({ sql }: Db): Promise<Workload> {
  const running = await sql
    .selectFrom('sessions')
    .select(({ fn }) => ['game', fn.countAll<number>().as('count')])
    .where('deadline', 'is not', null)
    .groupBy('game')
    .execute();
  const outbox = await sql
    .selectFrom('outbox')
    .select(({ fn }) => [fn.countAll<number>().as('depth'), fn.min<number | null>('queuedAt').as('oldest')])
    .executeTakeFirstOrThrow();
  return { running, outbox };
}

export async function processSeenAt({ sql }: Db, id: string): Promise<number | undefined> {
  return (await sql.selectFrom('processes').select('seenAt').where('id', '=', id).executeTakeFirst())?.seenAt;
}

/** When the longest-waiting message was queued. Changes to messages do not count, since they may wait by design. */
export async function oldestMessage({ sql }: Db): Promise<number | null> {
  const { oldest } = await sql
    .selectFrom('outbox')
    .select(({ fn }) => fn.min<number | null>('queuedAt').as('oldest'))
    .where('destination', 'not like', '~%')
    .executeTakeFirstOrThrow();
  return oldest;
}
