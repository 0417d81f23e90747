import { z } from 'zod';
import type { Button, Message } from '../../games/kit/message.js';
import { bold, code, counted, joined, lines, shortened, small, type Text } from '../../games/kit/text.js';
import { type Bookmark, findStory, type StoryList, storiesIn } from '../../store/queries/history.js';
import type { HistoryRow } from '../../store/schema.js';
import { readFinishedStory } from '../../stories/history.js';
import { storyMessage } from '../../stories/record.js';
import type { Call, Click, Reply } from '../command.js';
import { STORY_GONE, underStory } from '../under-story.js';

const PER_PAGE = 10;

const LISTS: Record<StoryList, { title: string; before: string; after: string; empty: Text }> = {
  history: {
    title: 'This server’s stories',
    before: 'Newer',
    after: 'Older',
    empty: ['No story has been finished here yet. Try ', code('/madlib start zoo'), '.'],
  },
  best: {
    title: 'The most laughed-at stories',
    before: 'Previous',
    after: 'Next',
    empty: ['No story has had a laugh yet. Press 😂 under one, or find an old one in ', code('/madlib history'), '.'],
  },
};

const bookmarkSchema = z.object({
  side: z.enum(['before', 'after']),
  laughs: z.coerce.number().pipe(z.int32()),
  toldAt: z.coerce.number().int(),
  id: z.string(),
});

export async function showStories(call: Call, list: StoryList): Promise<Reply> {
  return { whisper: await pageAt(call, list) };
}

export async function pressStories(call: Call, list: StoryList, { path }: Click): Promise<Reply> {
  const [, side, laughs, toldAt, id] = path;
  return { replace: await pageAt(call, list, bookmarkSchema.safeParse({ side, laughs, toldAt, id }).data) };
}

/** Private, so that a story is never posted outside the channel that played it. */
export async function showAgain({ parlor, server }: Call, id: string): Promise<Reply> {
  const row = await findStory(parlor.store, server, id);
  if (!row) return STORY_GONE;
  return { whisper: { ...storyMessage(readFinishedStory(row)), controls: underStory.controls(id, row.laughs) } };
}

async function pageAt(call: Call, list: StoryList, bookmark?: Bookmark): Promise<Message> {
  // One more than a page, to learn whether the list goes on.
  const found = await storiesIn(call.parlor.store, call.server, list, PER_PAGE + 1, bookmark);
  const more = found.length > PER_PAGE;
  const backwards = bookmark?.side === 'before';
  if (bookmark && (backwards ? !more : found.length === 0)) return pageAt(call, list);
  const rows = backwards ? found.slice(1) : found.slice(0, PER_PAGE);
  const [first, last] = [rows[0], rows.at(-1)];
  const { title, empty } = LISTS[list];
  if (!first || !last) return { title, text: empty };
  const entries = rows.map(entryOf);
  const turns = [turn(list, 'before', first, bookmark !== undefined), turn(list, 'after', last, more || backwards)];
  return {
    title,
    text: lines(...entries.map(({ text }) => text)),
    controls: [
      [{ id: 'read', placeholder: 'Read one again', options: entries.map(({ option }) => option) }],
      bookmark || more ? turns : [],
    ],
  };
}

function turn(list: StoryList, side: Bookmark['side'], { laughs, toldAt, id }: HistoryRow, open: boolean): Button {
  return { id: [list, side, laughs, toldAt, id].join(':'), label: LISTS[list][side], disabled: !open };
}

/** A story gets played many times, so a few of its answers tell this telling from the others. */
function entryOf(row: HistoryRow): { text: Text; option: { value: string; label: string; description: string } } {
  const { title, players, answers } = readFinishedStory(row);
  const words = [...new Set(answers.map(({ text }) => shortened(text, 20)))].slice(0, 3).join(', ');
  const heading = [bold(shortened(title, 60)), row.laughs > 0 && `😂 ${row.laughs.toLocaleString('en')}`];
  const details = [{ date: row.toldAt }, counted(players.length, 'player'), words !== '' && words];
  return {
    text: lines(joined(heading, ' · '), small(joined(details, ' · '))),
    option: { value: row.id, label: title, description: words },
  };
}
