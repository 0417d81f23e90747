import type { InServer } from '../features/parlor.js';
import { readServerStories, removeServerStory, saveServerStory } from '../store/queries/server-stories.js';
import { columnsOf, lockShelf, type OwnStory, storyOf, versionOf } from './server-stories.js';

export interface Decision {
  /** `changed` means that nothing was done, and `restored` that a rejected change gave way to the approved text. */
  outcome: 'approved' | 'removed' | 'restored' | 'changed';
  story: OwnStory;
}

/** What is approved must be what was read, so `version` names the text. Nothing, if the story no longer waits. */
export function decide(
  { parlor, server }: InServer,
  verdict: 'approve' | 'reject',
  id: string,
  version: string,
): Promise<Decision | undefined> {
  return parlor.store.transact(async (tx): Promise<Decision | undefined> => {
    await lockShelf(tx, server);
    const [story] = await readServerStories(tx, server, [id]);
    if (!story || story.approved) return undefined;
    if (version !== versionOf(story.body)) return { outcome: 'changed', story };
    const body = verdict === 'approve' ? story.body : story.lastApproved;
    if (body === null) {
      await removeServerStory(tx, server, id);
      return { outcome: 'removed', story };
    }
    await saveServerStory(tx, { ...story, ...columnsOf(storyOf({ body })), approved: 1, lastApproved: null });
    return { outcome: verdict === 'approve' ? 'approved' : 'restored', story };
  });
}
