import { z } from 'zod';
import { refuse } from '../../games/contract.js';
import type { Message } from '../../games/kit/message.js';
import { bold, counted, lines, paragraphs, shortened } from '../../games/kit/text.js';
import { type Decision, decide } from '../../stories/approval.js';
import { type OwnStory, readOwnStories, storyOf, versionOf } from '../../stories/server-stories.js';
import { awaitingApproval } from '../../stories/shelf.js';
import { button, type Call, menu, subcommand } from '../kit/index.js';
import { sourceOf } from '../story/source.js';

const SHOWN = 25;
const SETTLED = refuse('That story no longer awaits approval.');

const NEWS: Record<Exclude<Decision['outcome'], 'changed'>, (title: string) => string> = {
  approved: (title) => `${title} is approved.`,
  removed: (title) => `${title} is rejected and removed.`,
  restored: (title) => `The change to ${title} is rejected, and the approved text is back.`,
};

export const pending = subcommand({
  description: 'Review the stories that await approval',
  run: async (call) => ({ whisper: await pendingList(call) }),
});

const review = menu({
  id: 'review',
  async run(call, { picked }) {
    const [story] = await readOwnStories(call, [picked]);
    return story && !story.approved ? { whisper: reviewCard(story) } : SETTLED;
  },
});

const judge = button({
  id: '{verdict}:{story}:{version}',
  args: { verdict: z.enum(['approve', 'reject']) },
  async run(call, { verdict, story: id, version }) {
    const decision = await decide(call, verdict, id, version);
    if (!decision) return SETTLED;
    const { outcome, story } = decision;
    return outcome === 'changed'
      ? { whisper: { ...reviewCard(story), footer: 'Its author has changed it. This is the new text.' } }
      : { replace: await pendingList(call, NEWS[outcome](story.title)) };
  },
});

export const pendingControls = [review, judge];

function reviewCard(story: OwnStory): Message {
  const read = { story: story.id, version: versionOf(story.body) };
  return {
    lead: ['By ', { member: story.author }],
    title: story.title,
    ...sourceOf(story.id, storyOf(story)),
    controls: [
      [
        { id: judge.id({ ...read, verdict: 'approve' }), label: 'Approve', style: 'success' },
        { id: judge.id({ ...read, verdict: 'reject' }), label: 'Reject', style: 'danger' },
      ],
    ],
    tone: 'waiting',
  };
}

async function pendingList(call: Call, news?: string): Promise<Message> {
  const waiting = await awaitingApproval(call);
  if (waiting.length === 0) return { text: paragraphs(news, 'No stories await approval.') };
  const options = waiting.slice(0, SHOWN).map(({ id, story }) => ({ value: id, label: story.title }));
  return {
    title: `${counted(waiting.length, 'story', 'stories')} to approve`,
    text: paragraphs(news, lines(...options.map(({ label }) => bold(shortened(label, 50))))),
    controls: [[{ id: review.id(), placeholder: 'Read one', options }]],
    tone: 'waiting',
  };
}
