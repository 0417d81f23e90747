import { createHash } from 'node:crypto';
import { type Refusal, refuse } from '../games/contract.js';
import { slug } from '../games/kit/tidy.js';
import { type Story, storySchema } from '../games/madlib/story/model.js';
import {
  listServerStories,
  readServerStories,
  type StoryListing,
  saveServerStory,
} from '../store/queries/server-stories.js';
import type { ServerStoryRow } from '../store/schema.js';
import { lock, type Tx } from '../store/store.js';
import { UserError } from '../support/errors.js';
import { limits } from '../support/limits.js';
import type { Call } from '../commands/command.js';
import { houseRules } from '../commands/house-rules.js';

/** Leaves room in a control's id. */
const LONGEST_ID = 40;

export const storyOf = (row: Pick<ServerStoryRow, 'body'>): Story => storySchema.parse(JSON.parse(row.body));

export function columnsOf(story: Story): Pick<ServerStoryRow, 'title' | 'tags' | 'blanks' | 'body'> {
  return { title: story.title, tags: story.tags.join(','), blanks: story.blanks.length, body: JSON.stringify(story) };
}

/** Lets a button say which text it was shown beside. */
export const versionOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 8);

export const lockShelf = (tx: Tx, server: string): Promise<void> => lock(tx, `stories ${server}`);

export function mayChange({ player, moderator }: Call, { author }: Pick<StoryListing, 'author'>): boolean {
  return moderator || author === player.id;
}

export async function admitWriter(call: Call): Promise<Refusal | undefined> {
  const { server, player, moderator } = call;
  const { store, engine } = call.parlor;
  const refusal = await engine.admit({ place: call, player: player.id }, 'take part');
  if (refusal) return refusal;
  const { writers } = await houseRules(store, server);
  if (writers === 'nobody') return refuse('Adding stories is switched off in this server.');
  return writers === 'moderators' && !moderator
    ? refuse('In this server, only moderators can add or change stories.')
    : undefined;
}

/** Every piece of a story that players will be shown. */
export function wordsIn({ title, tags, blanks, parts }: Story): string {
  const prose = parts.filter((part) => typeof part === 'string');
  return [title, ...tags, ...blanks.flatMap(({ label, sample = '' }) => [label, sample]), ...prose].join('\n');
}

export interface Saved {
  id: string;
  title: string;
  /** The story that was there before. */
  replaced?: Story;
  approved: boolean;
}

/**
 * Saves all of the stories or none. Each takes the place of the one that `replaces` picks out, if the caller may
 * change that, and otherwise gets an id of its own.
 */
export async function saveStories(
  tx: Tx,
  call: Call,
  stories: Story[],
  replaces: (listing: StoryListing, story: Story) => boolean,
): Promise<Saved[]> {
  const { server, player, moderator, parlor } = call;
  await lockShelf(tx, server);
  const listings = await listServerStories(tx, { server });
  const approved = moderator || !(await houseRules(tx, server)).approval;
  const ids = new Set(listings.map(({ id }) => id));
  const replaceable = new Set(listings.filter((listing) => mayChange(call, listing)));
  const saved: Saved[] = [];
  for (const story of stories) {
    const candidates = [...replaceable].filter((listing) => replaces(listing, story));
    const old = candidates.find(({ author }) => author === player.id) ?? candidates[0];
    if (old) replaceable.delete(old);
    const id = old?.id ?? freeId(story.title, (wanted) => ids.has(wanted) || parlor.library.get(wanted) !== undefined);
    if (ids.add(id).size > limits.storiesInServer && !old) {
      throw new UserError(
        `A server can hold ${limits.storiesInServer} stories of its own, and that would be more. Nothing was saved. Make room with /story remove.`,
      );
    }
    const [before] = old ? await readServerStories(tx, server, [id]) : [];
    const lastApproved = before?.approved ? before.body : (before?.lastApproved ?? null);
    const standing = approved
      ? ({ approved: 1, lastApproved: null } as const)
      : ({ approved: 0, lastApproved } as const);
    await saveServerStory(tx, { server, id, author: old?.author ?? player.id, ...standing, ...columnsOf(story) });
    saved.push({ id, title: story.title, replaced: before && storyOf(before), approved });
  }
  return saved;
}

function freeId(title: string, isTaken: (id: string) => boolean): string {
  const base =
    slug(title)
      .slice(0, LONGEST_ID)
      .replace(/[-\uD800-\uDBFF]+$/, '') || 'story';
  let id = base;
  for (let number = 2; isTaken(id); number++) id = `${base}-${number}`;
  return id;
}
