import type { Caller } from '../features/parlor.js';
import { findStory } from '../store/queries/history.js';
import { addLaugh } from '../store/queries/laughs.js';

/** Resolves to the story's count, or to nothing if this person's laugh was in it already. */
export async function laughAt({ parlor: { store }, server, player }: Caller, id: string): Promise<number | undefined> {
  if (!(await store.transact((tx) => addLaugh(tx, id, player.id)))) return undefined;
  // Read after the commit, so that the button shows the laughs that arrived with this one.
  return (await findStory(store, server, id))?.laughs;
}
