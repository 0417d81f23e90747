import type { OutgoingMessage } from '../engine/index.js';
import { refuse } from '../games/contract.js';
import { type Button, type Control, inRows, type Message } from '../games/kit/message.js';
import { findStory } from '../store/queries/history.js';
import { addLaugh } from '../store/queries/laughs.js';
import type { HistoryRow } from '../store/schema.js';
import type { Call, Click, Panel, Reply } from './command.js';
import { playAgain } from './madlib/again.js';
import { picture } from './madlib/picture.js';
import { whoWroteWhat } from './madlib/who.js';
import { report } from './moderate/reports.js';

export const STORY_GONE = refuse('That story is no longer in this server’s history.');

interface StoryButton extends Button {
  press(call: Call, story: HistoryRow): Promise<Reply> | Reply;
}

const buttons: StoryButton[] = [
  { id: 'laugh', label: 'Laugh', emoji: '😂', press: laugh },
  { id: 'who', label: 'Who wrote what', emoji: '✍️', press: whoWroteWhat },
  { id: 'picture', label: 'Picture', emoji: '🖼️', press: picture },
  { id: 'again', label: 'Play again', emoji: '🔁', style: 'primary', press: playAgain },
  { id: 'report', label: 'Report', press: report },
];

/** The buttons under a finished story. They work for as long as it is in the history. */
export const underStory: Panel & { controls: typeof controls } = { name: 'told', controls, press: pressUnderStory };

export function withStoryButtons(story: string, message: Message): OutgoingMessage {
  return { message: { ...message, controls: controls(story) }, address: { to: 'panel', name: underStory.name } };
}

function controls(story: string, laughs = 0): Control[][] {
  return inRows(
    buttons.map(({ id, label, emoji, style }) => ({
      id: `${id}:${story}`,
      label: id === 'laugh' && laughs > 0 ? `${label} · ${laughs.toLocaleString('en')}` : label,
      emoji,
      style,
    })),
  );
}

const buttonOf = ({ path: [action] }: Click): StoryButton | undefined => buttons.find(({ id }) => id === action);

export const isUnderStory = (click: Click): boolean => buttonOf(click) !== undefined;

export async function pressUnderStory(click: Click, call: Call): Promise<Reply> {
  const button = buttonOf(click);
  const row = await findStory(call.parlor.store, call.server, click.path[1] ?? '');
  return button && row ? button.press(call, row) : STORY_GONE;
}

async function laugh({ parlor: { store }, server, player }: Call, { id }: HistoryRow): Promise<Reply> {
  const counted = await store.transact((tx) => addLaugh(tx, id, player.id));
  // Read after the commit, so that the button shows the laughs that arrived with this one.
  const row = await findStory(store, server, id);
  if (!row) return STORY_GONE;
  return counted ? { controls: controls(id, row.laughs) } : refuse('Your laugh is already counted. It’s one each!');
}
