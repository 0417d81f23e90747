import type { PromptRow } from '../../store/schema.js';
import { compareIds } from '../../support/snowflakes.js';

export interface IncomingDm {
  id: string;
  replyTo?: string;
  /** It has been edited since it was sent. */
  edited: boolean;
  /** This very version of it has been handled before. */
  seen: boolean;
  /** It was read from the history, in order, so nothing older is waiting. */
  fromHistory: boolean;
}

export interface RoutablePrompt extends Pick<PromptRow, 'closed' | 'message' | 'answerMessage' | 'unreadSince'> {
  /** Its message may have reached the player, although the id is not known yet. */
  inFlight: boolean;
}

export type DmRoute<Prompt> =
  | { to: 'answer'; prompt: Prompt }
  | { to: 'correction'; prompt: Prompt }
  | { to: 'ambiguous'; prompts: Prompt[] }
  /** `repliedTo` is a closed prompt. `later` holds the open prompts that came after the message. */
  | { to: 'stray'; repliedTo?: Prompt; later: Prompt[] }
  /** For the player's older DMs to be read, or for the id of a prompt, which tells whether they had seen it. */
  | { to: 'wait'; for: 'history' | 'prompt' }
  /** It has been dealt with. */
  | { to: 'nothing' };

/** Decides what a DM is. `prompts` must hold the player's open ones, and any that the DM answered or replies to. */
export function routeDm<Prompt extends RoutablePrompt>(dm: IncomingDm, prompts: readonly Prompt[]): DmRoute<Prompt> {
  if (dm.seen) return { to: 'nothing' };
  const answered = prompts.find(({ answerMessage }) => answerMessage === dm.id);
  if (answered) return dm.edited ? { to: 'correction', prompt: answered } : { to: 'nothing' };

  const open = prompts.filter(({ closed }) => closed === null);
  if (!dm.fromHistory && open.some(({ unreadSince }) => unreadSince !== null)) return { to: 'wait', for: 'history' };
  if (open.some(({ inFlight }) => inFlight)) return { to: 'wait', for: 'prompt' };

  // A message cannot answer a prompt that came after it.
  const asked = open.filter(({ message }) => message !== null && compareIds(message, dm.id) < 0);
  const later = open.filter((prompt) => !asked.includes(prompt));
  const repliedTo = prompts.find(({ message }) => message === dm.replyTo);
  if (repliedTo)
    return repliedTo.closed === null ? { to: 'answer', prompt: repliedTo } : { to: 'stray', repliedTo, later };
  const [first, second] = asked;
  if (!first) return { to: 'stray', later };
  return second ? { to: 'ambiguous', prompts: asked } : { to: 'answer', prompt: first };
}
