import type { MessageChanges, OutgoingMessage } from '../engine/index.js';
import type { Caller } from '../features/parlor.js';
import type { Message } from '../games/kit/message.js';
import { addLaugh } from '../store/queries/laughs.js';
import type { Tx } from '../store/store.js';
import { SECOND } from '../support/time.js';
import { messagesOf, type PastStory } from './history.js';

/** Long enough for a burst of laughs to share one edit, and for the replies to their presses to have gone first. */
const SETTLE = 2 * SECOND;

export type Told = Pick<PastStory, 'id' | 'game' | 'laughs'>;

/** Adds what goes under a story. */
export type WithButtons = (story: Told, message: Message) => OutgoingMessage;

/** Resolves to the story's new count, or to nothing if this person's laugh was in it already. */
export function laughAt({ parlor, player }: Caller, id: string, withButtons: WithButtons): Promise<number | undefined> {
  return parlor.store.transact(async (tx) => {
    const story = await addLaugh(tx, id, player.id);
    if (story) await showLaughs(tx, parlor.engine.messages, story, withButtons);
    return story?.laughs;
  });
}

/** Brings the count on the channel's own copy up to date. */
export async function showLaughs(
  tx: Tx,
  changes: MessageChanges,
  story: Told & Pick<PastStory, 'server' | 'channel' | 'messages'>,
  withButtons: WithButtons,
): Promise<void> {
  const last = messagesOf(story).at(-1);
  const { message, address } = withButtons(story, {});
  if (last && address) await changes.setControls(tx, story.server, last, message.controls ?? [], address, SETTLE);
}
