import { type Message, mapMessageSpans } from '../../games/kit/message.js';
import type { PlayerId } from '../../games/kit/player.js';
import { ERASED, forgetInText } from '../../games/kit/text.js';
import { addBar } from '../../store/queries/bars.js';
import { removeForms } from '../../store/queries/forms.js';
import { removeOutboxRow } from '../../store/queries/outbox.js';
import {
  outboxRowsNaming,
  removePersonalRows,
  rewriteOutboxRow,
  unlabelPrompts,
} from '../../store/queries/personal.js';
import { lockSession, runningIn } from '../../store/queries/sessions.js';
import type { OutboxRow } from '../../store/schema.js';
import type { Tx } from '../../store/store.js';
import { type OutboxBody, readBody } from '../delivery/enqueue.js';
import type { OutgoingMessage } from '../delivery/transport.js';
import type { Services } from '../services.js';
import { unlessBroken } from '../session/ending.js';
import { asGame, load } from '../session/load.js';
import { readRecordId, recordId } from '../session/records.js';
import { saveChange } from '../session/save.js';
import { playEvent, type Source } from '../session/step.js';
import { sessionsNaming } from './search.js';

const UNLABELLED = 'Word';

/** Removes a person's id, name and words from every server. What others wrote stays, and so do bars. */
export async function erase(services: Services, player: PlayerId): Promise<void> {
  const search = await sessionsNaming(services.store, player);
  await services.store.transact(async (tx) => {
    services.outbox.sendNothingFromMemory(tx);
    const { found } = await sessionsNaming(tx, player, search);
    // Leaving can finish a game, and so add to the records and the outbox: it comes first.
    for (const id of found) await takeOut(services, tx, id, player);
    const theirs = new Set<string>();
    for (const id of found) if (await forgetInGame(services, tx, id, player)) theirs.add(id);
    const posts = new Map<string, OutgoingMessage>();
    for (const kind of services.records.values())
      for (const [id, post] of await kind.forget(tx, player)) posts.set(id, post);
    const recorded = [...posts.keys()].map((id) => readRecordId(id).session);
    for (const row of await outboxRowsNaming(tx, player, new Set([...theirs, ...recorded]))) {
      const post = services.records.has(row.kind)
        ? posts.get(recordId({ ...row, session: row.session ?? '' }))
        : undefined;
      const body = forgetInRow(row, player, post, theirs.has(row.session ?? ''));
      await (body ? rewriteOutboxRow(tx, row.id, JSON.stringify(body)) : removeOutboxRow(tx, row));
    }
    await removePersonalRows(tx, player, services.clock.now());
  });
}

export async function bar(services: Services, tx: Tx, server: string, player: PlayerId): Promise<void> {
  await addBar(tx, server, player);
  for (const { id, state } of await runningIn(tx, server))
    if (state.includes(`"${player}"`)) await takeOut(services, tx, id, player, { barred: true });
}

async function takeOut(services: Services, tx: Tx, id: string, player: PlayerId, source?: Source): Promise<void> {
  const session = await lockSession(tx, id);
  if (session?.deadline)
    await unlessBroken(services, tx, session, () =>
      playEvent(services, tx, session, { type: 'leave', player }, source),
    );
}

/** Returns whether the game's very title was theirs, in which case it asked its questions in their words. */
async function forgetInGame(services: Services, tx: Tx, id: string, player: PlayerId): Promise<boolean> {
  const before = await lockSession(tx, id);
  if (!before) return false;
  const forgotten = await unlessBroken(services, tx, before, () => {
    const { game, state } = load(services, before);
    return asGame(before, () => {
      const rest = game.forget(state, player);
      return { state: rest, isTheirs: game.about(rest).title.includes(ERASED) };
    });
  });
  // Nothing can tell their part of a broken state from the rest, so all of it goes.
  const { state, isTheirs } = forgotten ?? { state: null, isTheirs: true };
  await saveChange(services, tx, (await lockSession(tx, id)) ?? before, { state: JSON.stringify(state) });
  if (isTheirs) {
    await unlabelPrompts(tx, id, UNLABELLED);
    await removeForms(tx, 'session', id);
  }
  return isTheirs;
}

/** What a waiting message becomes, or nothing if it is to be dropped. `post` replaces a record's. */
function forgetInRow(
  row: OutboxRow,
  player: PlayerId,
  post: OutgoingMessage | undefined,
  isTheirGame: boolean,
): OutboxBody | undefined {
  const body = readBody(row);
  // A board is drawn again from the state, and what calls on the person has no reader left.
  if (!body || row.kind === 'board' || body.player?.id === player || body.message.pings?.includes(player))
    return undefined;
  const readers = body.news?.readers.filter((reader) => reader.player.id !== player) ?? [];
  const news = body.news && !isTheirGame ? { text: forgetInText(body.news.text, player), readers } : undefined;
  if (post) return { ...body, ...post, news };
  if (!isTheirGame || row.kind === 'delete') return { ...body, news, message: forgetInMessage(body.message, player) };
  return row.kind === 'prompt'
    ? { ...body, message: { ...body.message, title: UNLABELLED, text: 'Any word will do.' } }
    : undefined;
}

function forgetInMessage(message: Message, player: PlayerId): Message {
  return {
    ...mapMessageSpans(message, (span) => forgetInText(span, player)),
    controls: message.controls?.map((row) => row.filter((control) => !JSON.stringify(control).includes(player))),
    // Nothing marks whose words a file holds.
    files: undefined,
  };
}
