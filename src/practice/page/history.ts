// The messages that the page holds. One that has not changed stays the same object, and is not drawn again.
import type { MessageView, Update } from '../protocol.js';

const KEPT = 1000;

const byChannel = new Map<string, MessageView[]>();

/** Ids are numbers too long for a double. */
export const compareIds = (a: string, b: string): number => a.length - b.length || Number(a > b) - Number(a < b);

/** Oldest first, with every player's private replies. */
export const messagesIn = (channel: string): MessageView[] => byChannel.get(channel) ?? [];

export function clearHistory(): void {
  byChannel.clear();
}

export function record({ messages, deleted }: Update): void {
  const changed = [...messages, ...deleted];
  const stale = new Set(changed.map(({ id }) => id));
  for (const channel of new Set(changed.map((it) => it.channel))) {
    const all = [
      ...messagesIn(channel).filter(({ id }) => !stale.has(id)),
      ...messages.filter((it) => it.channel === channel),
    ];
    byChannel.set(channel, all.sort((a, b) => compareIds(a.id, b.id)).slice(-KEPT));
  }
}
