import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { defineSettings, type Provider } from '../engine/index.js';
import type { Caller, InServer, Parlor } from '../features/parlor.js';
import { SEEDS, seeded } from '../games/kit/random.js';
import { readyForSearch, type Shelved } from '../games/madlib/shelf.js';
import { type Shelf, shelfSource, storySource } from '../games/madlib/sources.js';
import type { Mode, Tale } from '../games/madlib/state.js';
import { surprise } from '../games/madlib/surprise.js';
import { latelyPlayed } from '../store/queries/history.js';
import {
  listServerStories,
  readServerStories,
  readStoriesVersion,
  type StoryListing,
} from '../store/queries/server-stories.js';
import type { Db } from '../store/store.js';
import { MINUTE } from '../support/time.js';
import { mapYielding } from '../support/yielding.js';
import type { Library } from './library.js';
import { mayChange, storyOf } from './server-stories.js';

const OWN_PACK = 'this server';
const REMEMBERED = 40;
const USUAL_CROWD = 3;

/** It says what is off, so that a pack that comes with a later release starts out on. */
export const shelfSettings = defineSettings(z.object({ packsOff: z.array(z.string()).default([]) }));

export interface ShelfStory extends Shelved {
  /** Set on a server's own stories. */
  author?: string;
  /** Nothing, if it has just been removed. */
  open(): Promise<Tale | undefined>;
}

type OwnEntry = ShelfStory & { author: string; approved: boolean };

interface Kept {
  version: string | null;
  entries: Promise<OwnEntry[]>;
}

const kept = new WeakMap<Parlor, Map<string, Kept>>();

/** The stories that a server can play: its own, then the library's packs that it has on. */
export async function shelfOf(where: InServer): Promise<ShelfStory[]> {
  const { store, library } = where.parlor;
  return shelfWith(store, library, where.server, await ownStories(where));
}

async function shelfWith(db: Db, library: Library, server: string, written: OwnEntry[]): Promise<ShelfStory[]> {
  const own = written.filter(({ approved }) => approved);
  const { packsOff } = await shelfSettings.read(db, server);
  const taken = new Set(own.map(({ id }) => id));
  const shared = library.all().filter(({ id, pack }) => !packsOff.includes(pack) && !taken.has(id));
  return [
    ...own,
    ...shared.map(({ id, pack, story }) => ({ id, pack, story, open: async () => ({ source: id, story }) })),
  ];
}

export async function awaitingApproval(where: InServer): Promise<OwnEntry[]> {
  return (await ownStories(where)).filter(({ approved }) => !approved);
}

/** What can be played, and what awaits approval if the caller wrote it or moderates. */
export async function visibleTo(caller: Caller): Promise<ShelfStory[]> {
  const waiting = (await awaitingApproval(caller)).filter((entry) => mayChange(caller, entry));
  return [...waiting, ...(await shelfOf(caller))];
}

/** The crowd is not known before the lobby fills, so it is taken to be the one that played here last. */
export async function surpriseFor(
  { parlor, channel }: Pick<Caller, 'parlor' | 'channel'>,
  shelf: ShelfStory[],
  mode?: Mode,
): Promise<ShelfStory | undefined> {
  const lately = await latelyPlayed(parlor.store, channel, REMEMBERED);
  const sources = lately.map(({ source }) => source);
  return surprise(shelf, sources, lately[0]?.crowd || USUAL_CROWD, seeded(randomInt(SEEDS)), mode);
}

/** For games that pick stories as they go. What `shelfOf` keeps is of no use here, since it is read outside the step. */
export function shelfProviders(library: Library): Provider[] {
  const shelf: Provider<Shelf> = {
    source: shelfSource,
    async fetch(tx, { server, channel }) {
      // Making 500 stories' tags searchable would hold up the step, and a game goes by titles.
      const own = (await listServerStories(tx, { server })).map((listing) =>
        ownEntry(tx, server, { ...listing, tags: '' }),
      );
      const lately = await latelyPlayed(tx, channel, REMEMBERED);
      return { stories: await shelfWith(tx, library, server, own), lately: lately.map(({ source }) => source) };
    },
  };
  const story: Provider<Tale> = {
    source: storySource,
    async fetch(tx, place, id) {
      const own = await readServerStories(tx, place.server, [id]);
      const stories = await shelfWith(
        tx,
        library,
        place.server,
        own.map((listing) => ownEntry(tx, place.server, listing)),
      );
      return stories.find((entry) => entry.id === id)?.open();
    },
  };
  return [shelf, story];
}

/** Autocomplete asks at every keystroke, so a server's list is kept for a minute, or until its stories change. */
async function ownStories({ parlor, server }: InServer): Promise<OwnEntry[]> {
  const [row] = await readStoriesVersion(parlor.store, { server });
  const version = row?.storiesVersion ?? null;
  const lists = kept.get(parlor) ?? new Map<string, Kept>();
  kept.set(parlor, lists);
  const known = lists.get(server);
  if (known?.version === version) return known.entries;
  const entries = listServerStories(parlor.store, { server }).then((listings) =>
    mapYielding(listings, (listing) => readyForSearch(ownEntry(parlor.store, server, listing))),
  );
  const drop = (): void => void lists.delete(server);
  if (!known) setTimeout(drop, MINUTE).unref();
  lists.set(server, { version, entries });
  entries.catch(drop);
  return entries;
}

function ownEntry(db: Db, server: string, { id, title, tags, blanks, author, approved }: StoryListing): OwnEntry {
  return {
    id,
    pack: OWN_PACK,
    author,
    approved: approved === 1,
    story: { title, tags: tags.split(','), blanks: { length: blanks } },
    async open() {
      const [row] = await readServerStories(db, server, [id]);
      return row?.approved === approved ? { source: id, story: storyOf(row), author } : undefined;
    },
  };
}
