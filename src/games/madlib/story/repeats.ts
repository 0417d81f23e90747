/** The limits on reuses and changes, which bound the work of telling a story and the length of what is posted. */
import { limits } from '../../../support/limits.js';
import type { Token } from './draft.js';
import type { Story } from './model.js';

const LEFT_OUT = '…';

export const ABRIDGED =
  'This story repeats or changes its answers more than Parlor allows, so some of that is left out.';

/** How many reuses the finished length leaves room for. */
function roomForReuses(prose: number, blanks: number): number {
  return Math.floor((limits.finishedLength - prose) / limits.answerLength) - blanks;
}

/** The first place where a story passes each limit. */
export function excessesIn(tokens: Token[]): { at: number; message: string }[] {
  const prose = tokens.reduce((sum, token) => sum + (token.kind === 'text' ? token.text.length : 0), 0);
  const room = roomForReuses(prose, tokens.filter(({ kind }) => kind === 'ask').length);
  const reuse = tokens.filter(({ kind }) => kind === 'reuse')[Math.min(room, limits.storyReuses)];
  const chain = tokens.find((token) => token.kind !== 'text' && (token.changes?.length ?? 0) > limits.chainedChanges);
  const tooMany = `A story may use its answers again ${limits.storyReuses} times at most. Remove some repeats, or split it in two.`;
  const tooLong = (): string =>
    `With long answers, this story could pass the limit of ${limits.finishedLength.toLocaleString('en')} characters once filled in. Remove some repeats, or shorten it.`;
  const tooChanged = `A blank may have ${limits.chainedChanges} changes at most. Remove some.`;
  return [
    ...(reuse ? [{ at: reuse.at, message: room < limits.storyReuses ? tooLong() : tooMany }] : []),
    ...(chain ? [{ at: chain.at, message: tooChanged }] : []),
  ];
}

/**
 * A story as it is told. One that was saved or read past the limits keeps all its text and every answer's first use,
 * loses the reuses and changes that do not fit, and is marked `abridged`.
 */
export function withinLimits(story: Story): Story {
  const prose = story.parts.reduce((sum, part) => sum + (typeof part === 'string' ? part.length : 0), 0);
  let reusesLeft = Math.min(roomForReuses(prose, story.blanks.length), limits.storyReuses);
  let abridged = false;
  const used = new Set<number>();
  const parts: Story['parts'] = [];
  let text = '';
  let endsInGap = false;
  for (const part of story.parts) {
    if (typeof part === 'string') {
      text += part;
      endsInGap &&= part === ' ';
    } else if (used.has(part.blank) && reusesLeft-- <= 0) {
      // A row of reuses becomes one gap.
      text = endsInGap ? text.trimEnd() : text + LEFT_OUT;
      [abridged, endsInGap] = [true, true];
    } else {
      const { blank, changes = [] } = part;
      const isLong = changes.length > limits.chainedChanges;
      if (text) parts.push(text);
      parts.push(isLong ? { blank, changes: changes.slice(-limits.chainedChanges) } : part);
      used.add(blank);
      abridged ||= isLong;
      [text, endsInGap] = ['', false];
    }
  }
  return abridged ? { ...story, parts: text ? [...parts, text] : parts, abridged } : story;
}
