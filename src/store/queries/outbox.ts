import { sql } from 'kysely';
import type { OutboxRow, Schema } from '../schema.js';
import { atMost, type Db, fields, prepared, type Tx } from '../store.js';

/** How far each waiting message puts its server's next one back in the queue, in milliseconds. */
const TURN = 200;

export type NewLetter = Pick<
  OutboxRow,
  'destination' | 'server' | 'session' | 'prompt' | 'kind' | 'body' | 'nonce' | 'queuedAt'
>;

export const insertLetter = prepared((db, row: NewLetter) =>
  db.sql.insertInto('outbox').values({
    ...fields(row, 'destination', 'server', 'session', 'prompt', 'kind', 'body', 'nonce', 'queuedAt'),
    place: sql`coalesce(
      (select max(place) + ${sql.lit(TURN)} from outbox where server = ${row.server} and place > cast(${row.queuedAt} as bigint) - ${sql.lit(TURN)}),
      ${row.queuedAt})`,
    dueAt: 0,
    attempts: 0,
  }),
);

/** Takes letters that are first in line for their destination, so that each destination gets its own in order. */
export const claimLetters = prepared((db, { owner, now, most }: { owner: string; now: number; most: number }) => {
  const next = db.sql
    .selectFrom('outbox as letter')
    .select('letter.id')
    .where('letter.owner', 'is', null)
    .where('letter.dueAt', '<=', now)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('outbox as earlier')
            .select('earlier.id')
            .whereRef('earlier.destination', '=', 'letter.destination')
            .whereRef('earlier.id', '<', 'letter.id'),
        ),
      ),
    )
    .orderBy('letter.place')

    .limit(atMost(most))

    .$if(db.postgres, (query) => query.forUpdate().skipLocked());
  return db.sql
    .updateTable('outbox')
    .set({ owner, triedAt: sql`coalesce("triedAt", ${now})`, attempts: sql`attempts + 1` })
    .where('id', 'in', next)
    .returningAll()
    .returning(
      sql<string | null>`(select channel from "dmChannels" where player = substr(destination, 2))`.as('dmChannel'),
    );
});

export type ClaimedLetter = Awaited<ReturnType<typeof claimLetters>>[number];

/** SQLite reuses row ids, so a letter is known by its nonce too. */
type LetterKey = Pick<OutboxRow, 'id' | 'nonce'>;

/** Returns nothing if another process has settled it. */
export const removeLetter = prepared((db, { id, nonce }: LetterKey) =>
  db.sql.deleteFrom('outbox').where('id', '=', id).where('nonce', '=', nonce).returning('id'),
);

export async function postponeLetter(tx: Tx, { id, nonce }: LetterKey, dueAt: number): Promise<void> {
  await tx.sql
    .updateTable('outbox')
    .set({ owner: null, dueAt })
    .where('id', '=', id)
    .where('nonce', '=', nonce)
    .execute();
}

/** Drops a prompt that nobody has tried to send. */
export async function withdrawPrompt(tx: Tx, destination: string, session: string, prompt: number): Promise<void> {
  await tx.sql
    .deleteFrom('outbox')
    .where((eb) => eb.and({ destination, session, prompt }))
    .where('triedAt', 'is', null)
    .execute();
}

/** Whether a prompt may have reached its player although its message id is not known yet. */
export const promptsInFlight = prepared((db, { destination }: { destination: string }) =>
  db.sql
    .selectFrom('outbox')
    .select('id')
    .where('destination', '=', destination)
    .where('kind', '=', 'prompt')
    .where('triedAt', 'is not', null),
);

export async function hasBoardWaiting(db: Db, destination: string, session: string): Promise<boolean> {
  const query = db.sql
    .selectFrom('outbox')
    .select('id')
    .where((eb) => eb.and({ destination, session, kind: 'board' }));
  return (await query.executeTakeFirst()) !== undefined;
}

/** Frees the letters of every process that is no longer alive. */
export const releaseOrphans = prepared((db, _: object) =>
  db.sql
    .updateTable('outbox')
    .set({ owner: null })
    .where('owner', 'is not', null)
    .where('owner', 'not in', db.sql.selectFrom('processes').select('id')),
);

/** Frees what `owner` claimed but is not sending: a claim can commit although its reply was lost. */
export async function releaseUnheld(tx: Tx, owner: string, held: string[]): Promise<void> {
  await tx.sql
    .updateTable('outbox')
    .set({ owner: null })
    .where('owner', '=', owner)
    .$if(held.length > 0, (query) => query.where('nonce', 'not in', held))
    .execute();
}

export const saveDmChannel = prepared((db, row: Schema['dmChannels']) =>
  db.sql
    .insertInto('dmChannels')
    .values(fields(row, 'player', 'channel'))
    .onConflict((conflict) => conflict.column('player').doUpdateSet({ channel: row.channel })),
);
