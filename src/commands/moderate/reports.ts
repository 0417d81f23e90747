import { refuse } from '../../games/contract.js';
import type { Message } from '../../games/kit/message.js';
import type { Player } from '../../games/kit/player.js';
import { bold, code, counted, lines, paragraphs, playerName } from '../../games/kit/text.js';
import { readFinishedStory } from '../../stories/finished-story.js';
import { type PastStory, removePastStory } from '../../stories/history.js';
import { closeReport, fileReport, oldestReport, reportedStory } from '../../stories/reports.js';
import { button, type Call, type Reply, subcommand } from '../kit/index.js';
import { barRows } from './bars.js';

/** The Report button under a story. */
export async function report(call: Call, story: PastStory): Promise<Reply> {
  const card = { message: reportOn(story, call.player), address: { to: 'panel', name: 'moderate' } } as const;
  const text = (await fileReport(call, story.id, card))
    ? 'Thank you. The moderators will see your report.'
    : 'Thank you. The moderators already have this one.';
  return { whisper: { text } };
}

export const reports = subcommand({
  description: 'Go through the reported stories',
  async run(call) {
    const oldest = await oldestReport(call);
    if (!oldest) return { whisper: { text: 'No reports are waiting.' } };
    return { whisper: { ...reportOn(oldest.story), footer: `${counted(oldest.others, 'more report')} waiting` } };
  },
});

const dismiss = button({
  id: 'dismiss:{story}',
  async run(call, { story }) {
    await closeReport(call, story);
    return { replace: { text: [playerName(call.player), ' dismissed this report.'] } };
  },
});

/** The card stays, so that the story's writers can still be barred. */
const remove = button({
  id: 'remove:{story}',
  async run(call, args) {
    const story = await reportedStory(call, args.story);
    if (!story) return refuse('That story is not in this server’s history.');
    await removePastStory(call, story);
    const card = reportOn(story);
    const lead = lines([playerName(call.player), ' removed this story.'], card.lead);
    return { replace: { ...card, lead, controls: card.controls?.slice(1), tone: 'off' } };
  },
});

export const reportControls = [dismiss, remove];

function reportOn(story: PastStory, reporter?: Player): Message {
  const { answers, author, source } = readFinishedStory(story);
  const written = answers.flatMap(({ text, by }) => (by ? { text, by } : []));
  const link = {
    jump: 'See the story',
    server: story.server,
    to: story.channel,
    message: story.messages.split(' ')[0],
  };
  const authors = author === undefined ? [] : [{ id: author, name: 'the author' }];
  const writers = [...new Map([...authors, ...written.map(({ by }) => by)].map((by) => [by.id, by])).values()];
  return {
    lead: author && [
      { member: author },
      ' wrote the story itself. ',
      code(`/story remove ${source}`),
      ' takes it off the shelf.',
    ],
    title: `Reported: ${story.title}`,
    text: paragraphs(
      [reporter ? ['Reported by ', playerName(reporter), ' · '] : '', link],
      lines(...written.map(({ text, by }) => [playerName(by), ': ', bold({ words: text, by: by.id })])),
    ),
    controls: [
      [
        { id: remove.id({ story: story.id }), label: 'Remove story', style: 'danger' },
        { id: dismiss.id({ story: story.id }), label: 'Dismiss' },
      ],
      ...barRows(story.id, writers),
    ],
    tone: 'waiting',
  };
}
