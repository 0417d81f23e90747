import { setImmediate } from 'node:timers/promises';
import type { OutgoingMessage, RecordKind } from '../engine/index.js';
import type { Message } from '../games/kit/message.js';
import type { PlayerId } from '../games/kit/player.js';
import { bold, ERASED, forgetInText, joined, listed, paragraphs, playerName, small } from '../games/kit/text.js';
import { type FinishedStory, postedText, STORY_RECORD } from '../games/madlib/finished-story.js';
import { insertAuthor, insertStory, markStoryPosted, removeStory } from '../store/queries/history.js';
import { rewriteStory, storiesNaming } from '../store/queries/personal.js';
import type { HistoryRow } from '../store/schema.js';
import { readFinishedStory } from './finished-story.js';

/** Going through more of a person's stories than this at once would hold up the gateway. */
const AT_A_TIME = 50;

export function storyMessage(story: FinishedStory): Message {
  const { title, players } = story;
  const credits = players.length > 0 && small(['Played by ', listed(players.map(playerName))]);
  return { title, text: paragraphs(postedText(story), credits), tone: 'done' };
}

/** Keeps finished stories in their server's history. `withButtons` adds what goes under one. */
export function storyRecord(withButtons: (id: string, message: Message) => OutgoingMessage): RecordKind {
  return {
    name: STORY_RECORD,

    async save(tx, { id, server, channel, game, changedAt }, body) {
      const story = body as FinishedStory;
      const { title, source, players, answers, author } = story;
      await insertStory(tx, {
        id,
        server,
        channel,
        game,
        source,
        title,
        body: JSON.stringify(story),
        toldAt: changedAt,
      });
      const named = [...players, ...answers.flatMap(({ by }) => by ?? [])].map((player) => player.id);
      for (const player of new Set([...named, author])) if (player) await insertAuthor(tx, { story: id, player });
      return withButtons(id, storyMessage(story));
    },

    async posted(tx, id, messages) {
      await markStoryPosted(tx, { id, messages: messages.join(' ') });
    },

    async blocked(tx, { id, server }) {
      await removeStory(tx, server, id);
      return 'This server’s AutoMod blocked the finished story, so I cannot post it. Try again with other words.';
    },

    async forget(tx, player) {
      const posts = new Map<string, OutgoingMessage>();
      for await (const { row, story } of readable(await storiesNaming(tx, player, { lock: true }))) {
        // Nothing can tell their part of a damaged story from the rest.
        if (!story) {
          await removeStory(tx, row.server, row.id);
          continue;
        }
        const rest = forgetInStory(story, player);
        await rewriteStory(tx, row.id, { title: rest.title, source: rest.source, body: JSON.stringify(rest) });
        posts.set(row.id, withButtons(row.id, storyMessage(rest)));
      }
      return posts;
    },

    async export(db, player) {
      const finishedStories: object[] = [];
      for await (const { row, story } of readable(await storiesNaming(db, player))) {
        const yourAnswers = story?.answers.flatMap(({ label, text, by }) => (by?.id === player ? { label, text } : []));
        finishedStories.push({
          title: row.title,
          server: row.server,
          toldAt: new Date(row.toldAt).toISOString(),
          yourAnswers,
        });
      }
      return { finishedStories };
    },
  };
}

/** Each row with its story, unless that is damaged. */
async function* readable(rows: HistoryRow[]): AsyncGenerator<{ row: HistoryRow; story?: FinishedStory }> {
  for (const [index, row] of rows.entries()) {
    if (index % AT_A_TIME === AT_A_TIME - 1) await setImmediate();
    let story: FinishedStory | undefined;
    try {
      story = readFinishedStory(row);
    } catch {}
    yield { row, story };
  }
}

function forgetInStory(story: FinishedStory, player: PlayerId): FinishedStory {
  const isAuthor = story.author === player;
  // What the bot chose may be the author's own sample.
  const answers = story.answers.map((answer) =>
    (answer.by ? answer.by.id === player : isAuthor) ? { ...answer, text: ERASED, by: null } : answer,
  );
  const players = story.players.filter(({ id }) => id !== player);
  if (!isAuthor) return { ...story, text: forgetInText(story.text, player), answers, players };
  const words = answers.map(({ text, by }) => bold(by ? { words: text, by: by.id } : text));
  const unlabelled = answers.map((answer) => ({ ...answer, label: 'word' }));
  return { title: ERASED, source: '', text: joined(words, ' … '), answers: unlabelled, players, again: {} };
}
