import type { OutgoingMessage } from '../engine/index.js';
import { refuse } from '../games/contract.js';
import type { Control, Message } from '../games/kit/message.js';
import { madlib } from '../games/madlib/game.js';
import { type PastStory, pastStory } from '../stories/history.js';
import { laughAt } from '../stories/laughs.js';
import { button, type Call, type Panel, type Reply } from './kit/index.js';
import { playAgain } from './madlib/again.js';
import { picture } from './madlib/picture.js';
import { whoWroteWhat } from './madlib/who.js';
import { report } from './moderate/reports.js';

type StoryHandler = (call: Call, story: PastStory) => Promise<Reply> | Reply;

/** Makes a handler of a story's id from one of the story. */
export function withStory(handle: StoryHandler): (call: Call, args: { story: string }) => Promise<Reply> {
  return async (call, args) => {
    const story = await pastStory(call, args.story);
    return story ? handle(call, story) : refuse('That story is no longer in this channel’s history.');
  };
}

const buttons = {
  laugh: button({ id: 'laugh:{story}', needs: 'take part', run: withStory(laugh) }),
  who: button({ id: 'who:{story}', run: withStory(whoWroteWhat) }),
  picture: button({ id: 'picture:{story}', run: withStory(picture) }),
  again: button({ id: 'again:{story}', needs: madlib, run: withStory(playAgain) }),
  report: button({ id: 'report:{story}', needs: 'take part', run: withStory(report) }),
};

export const storyButtons = Object.values(buttons);

/** The buttons under a finished story. They work for as long as it is in the history. */
export const underStory: Panel = { name: 'told', controls: storyButtons };

export function withStoryButtons(story: string, message: Message, laughs = 0): OutgoingMessage {
  return {
    message: { ...message, controls: controlsUnder(story, laughs) },
    address: { to: 'panel', name: underStory.name },
  };
}

export function controlsUnder(story: string, laughs: number): Control[][] {
  const laughLabel = laughs > 0 ? `Laugh · ${laughs.toLocaleString('en')}` : 'Laugh';
  return [
    [
      { id: buttons.laugh.id({ story }), label: laughLabel, emoji: '😂' },
      { id: buttons.who.id({ story }), label: 'Who wrote what', emoji: '✍️' },
      { id: buttons.picture.id({ story }), label: 'Picture', emoji: '🖼️' },
      { id: buttons.again.id({ story }), label: 'Play again', emoji: '🔁', style: 'primary' },
      { id: buttons.report.id({ story }), label: 'Report' },
    ],
  ];
}

async function laugh(call: Call, { id }: PastStory): Promise<Reply> {
  const laughs = await laughAt(call, id, withStoryButtons);
  return laughs ? { controls: controlsUnder(id, laughs) } : refuse('Your laugh is already counted. It’s one each!');
}
