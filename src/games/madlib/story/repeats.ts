/** The limits on reuses and changes, which bound the work of telling a story and the length of what is posted. */
import { limits } from '../../../support/limits.js';
import type { Token } from './draft.js';

/** How many reuses the finished length leaves room for. */
export function roomForReuses(prose: number, blanks: number): number {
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
