import { refuse } from '../../games/contract.js';
import type { Message } from '../../games/kit/message.js';
import { bold, counted, lines, paragraphs, shortened } from '../../games/kit/text.js';
import { toHouseFormat } from '../../games/madlib/story/write.js';
import {
  listServerStories,
  readServerStories,
  removeServerStory,
  saveServerStory,
} from '../../store/queries/server-stories.js';
import type { ServerStoryRow } from '../../store/schema.js';
import type { Tx } from '../../store/store.js';
import type { Call, Click, Reply } from '../command.js';
import { columnsOf, lockShelf, storyOf, versionOf } from '../../stories/server-stories.js';

const SHOWN = 25;

export async function listPending(call: Call): Promise<Reply> {
  return { whisper: await pendingList(call) };
}

export async function pressPending(
  call: Call,
  { path: [action, pressed, version], values: [picked] }: Click,
): Promise<Reply> {
  const { parlor, server } = call;
  const id = picked ?? pressed ?? '';
  const done = await parlor.store.transact(async (tx): Promise<Reply | string> => {
    await lockShelf(tx, server);
    const [row] = await readServerStories(tx, server, [id]);
    if (!row || row.approved) return refuse('That story no longer awaits approval.');
    // What is approved must be what was read.
    if (action === 'review' || version !== versionOf(row.body)) {
      const controls = [
        [
          { id: `approve:${id}:${versionOf(row.body)}`, label: 'Approve', style: 'success' } as const,
          { id: `reject:${id}:${versionOf(row.body)}`, label: 'Reject', style: 'danger' } as const,
        ],
      ];
      const footer = action === 'review' ? undefined : 'Its author has changed it. This is the new text.';
      return {
        whisper: {
          lead: ['By ', { member: row.author }],
          title: row.title,
          text: toHouseFormat(storyOf(row)),
          footer,
          controls,
          tone: 'waiting',
        },
      };
    }
    return action === 'approve' ? approve(tx, row) : reject(tx, row);
  });
  return typeof done === 'string' ? { replace: await pendingList(call, done) } : done;
}

async function approve(tx: Tx, row: ServerStoryRow): Promise<string> {
  await saveServerStory(tx, { ...row, approved: 1, lastApproved: null });
  return `${row.title} is approved.`;
}

async function reject(tx: Tx, row: ServerStoryRow): Promise<string> {
  if (row.lastApproved === null) {
    await removeServerStory(tx, row.server, row.id);
    return `${row.title} is rejected and removed.`;
  }
  await saveServerStory(tx, {
    ...row,
    ...columnsOf(storyOf({ body: row.lastApproved })),
    approved: 1,
    lastApproved: null,
  });
  return `The change to ${row.title} is rejected, and the approved text is back.`;
}

async function pendingList({ parlor, server }: Call, news?: string): Promise<Message> {
  const pending = (await listServerStories(parlor.store, { server })).filter(({ approved }) => !approved);
  if (pending.length === 0) return { text: paragraphs(news, 'No stories await approval.') };
  const shown = pending.slice(0, SHOWN);
  return {
    title: `${counted(pending.length, 'story', 'stories')} to approve`,
    text: paragraphs(news, lines(...shown.map(({ title }) => bold(shortened(title, 50))))),
    controls: [
      [{ id: 'review', placeholder: 'Read one', options: shown.map(({ id, title }) => ({ value: id, label: title })) }],
    ],
    tone: 'waiting',
  };
}
