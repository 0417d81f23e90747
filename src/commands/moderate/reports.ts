import type { Suggestion } from '../../discord/responder.js';
import { refuse } from '../../games/contract.js';
import { type Control, inRows, type Message } from '../../games/kit/message.js';
import type { Player } from '../../games/kit/player.js';
import { bold, code, counted, lines, paragraphs, playerName, shortened } from '../../games/kit/text.js';
import { findStory, removeStory } from '../../store/queries/history.js';
import { addReport, dismissReport, lastTold, openReports } from '../../store/queries/reports.js';
import type { HistoryRow } from '../../store/schema.js';
import { readFinishedStory } from '../../stories/history.js';
import type { Call, Reply } from '../command.js';
import { houseRules } from '../house-rules.js';

const MOST_BAR_BUTTONS = 10;

/** The Report button under a story. */
export async function report(call: Call, story: HistoryRow): Promise<Reply> {
  const { store, engine } = call.parlor;
  const { server } = call;
  const refusal = await engine.admit({ place: call, player: call.player.id }, 'take part');
  if (refusal) return refusal;
  const isNew = await store.transact(async (tx) => {
    if (!(await addReport(tx, { story: story.id, server, reportedAt: engine.services.clock.now(), dismissed: 0 })))
      return false;
    const { reportChannel } = await houseRules(tx, server);
    const outgoing = { message: reportOn(story, call.player), address: { to: 'panel', name: 'moderate' } } as const;
    if (reportChannel) await engine.messages.post(tx, server, reportChannel, outgoing);
    return true;
  });
  return {
    whisper: {
      text: isNew
        ? 'Thank you. The moderators will see your report.'
        : 'Thank you. The moderators already have this one.',
    },
  };
}

export async function nextReport({ parlor: { store }, server }: Call): Promise<Reply> {
  const [oldest = '', ...others] = await openReports(store, server);
  const story = await findStory(store, server, oldest);
  if (!story) return { whisper: { text: 'No reports are waiting.' } };
  return { whisper: { ...reportOn(story), footer: `${counted(others.length, 'more report')} waiting` } };
}

export async function dismiss({ parlor, server, player }: Call, story: string): Promise<Reply> {
  await parlor.store.transact((tx) => dismissReport(tx, server, story));
  return { replace: { text: [playerName(player), ' dismissed this report.'] } };
}

/** From a report, the card stays, so that its writers can still be barred. */
export async function removeFromHistory(
  { parlor: { store, engine }, server, player }: Call,
  id: string,
  from: 'command' | 'report',
): Promise<Reply> {
  const story = await findStory(store, server, id);
  if (!story) return refuse('That story is not in this server’s history.');
  await store.transact(async (tx) => {
    await removeStory(tx, server, id);
    for (const message of story.messages.split(' ').filter(Boolean))
      await engine.messages.remove(tx, server, { channel: story.channel, id: message });
  });
  if (from === 'report') {
    const card = reportOn(story);
    return {
      replace: {
        ...card,
        lead: lines([playerName(player), ' removed this story.'], card.lead),
        controls: card.controls?.slice(1),
        tone: 'off',
      },
    };
  }
  return {
    whisper: {
      text: [
        bold(story.title),
        ' is removed from the history, and I am deleting it from ',
        { channel: story.channel },
        '.',
      ],
    },
  };
}

export async function suggestTold({ parlor, server }: Call, typed: string): Promise<Suggestion[]> {
  const stories = (await lastTold(parlor.store, server)).filter(({ title }) =>
    title.toLowerCase().includes(typed.trim().toLowerCase()),
  );
  const when = (time: number): string => new Date(time).toISOString().slice(0, 16).replace('T', ' ');
  return stories.map(({ id, title, toldAt }) => ({ name: `${shortened(title, 70)} · ${when(toldAt)} UTC`, value: id }));
}

function reportOn(story: HistoryRow, reporter?: Player): Message {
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
        { id: `remove:${story.id}`, label: 'Remove story', style: 'danger' },
        { id: `dismiss:${story.id}`, label: 'Dismiss' },
      ],
      ...barControls(story.id, writers),
    ],
    tone: 'waiting',
  };
}

function barControls(story: string, players: Player[]): Control[][] {
  if (players.length <= MOST_BAR_BUTTONS)
    return inRows(players.map(({ id, name }) => ({ id: `bar:${story}:${id}`, label: `Bar ${name}` })));
  return [
    [
      {
        id: `bar:${story}`,
        placeholder: 'Bar a player',
        options: players.slice(0, 25).map(({ id, name }) => ({ value: id, label: name })),
      },
    ],
  ];
}
