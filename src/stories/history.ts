import type { Caller, InServer } from '../features/parlor.js';
import { type Bookmark, findStory, removeStory, type StoryList, storiesIn } from '../store/queries/history.js';
import { lastTold } from '../store/queries/reports.js';
import type { HistoryRow } from '../store/schema.js';

export type { Bookmark, StoryList };

/** A story that was played to its end. `readFinishedStory` opens it. */
export type PastStory = HistoryRow;

export function pastStory({ parlor, server }: Caller, id: string): Promise<PastStory | undefined> {
  return findStory(parlor.store, server, id);
}

export function pastStories(caller: Caller, list: StoryList, most: number, bookmark?: Bookmark): Promise<PastStory[]> {
  return storiesIn(caller.parlor.store, caller.server, list, most, bookmark);
}

/** What a moderator is likely to want removed. An older story can be reported, and removed from its report. */
export function latestTitles(caller: Caller): Promise<Pick<PastStory, 'id' | 'title' | 'toldAt'>[]> {
  return lastTold(caller.parlor.store, caller.server);
}

/** Takes it out of the history and out of its channel. */
export function removePastStory({ parlor: { store, engine }, server }: InServer, story: PastStory): Promise<void> {
  return store.transact(async (tx) => {
    await removeStory(tx, server, story.id);
    for (const id of story.messages.split(' ').filter(Boolean))
      await engine.messages.remove(tx, server, { channel: story.channel, id });
  });
}
