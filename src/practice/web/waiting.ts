import type { Person } from '../discord/people/person.js';
import type { Message } from '../discord/state/model.js';

const WAYS_OUT = ['Choose for me', 'Pass'];

/** All that a person can see in their servers, oldest first within a channel. */
export function inChannels(person: Person): Message[] {
  return [...person.servers].flatMap(({ channels }) => [...channels].flatMap((channel) => person.read(channel)));
}

/** The prompts that wait for a person: DMs that offer a way out, and mentions in a channel with an Answer button. */
export function promptsFor(person: Person): Message[] {
  const byDm = person.read().filter(({ labels }) => labels.some((label) => WAYS_OUT.includes(label)));
  const inPublic = inChannels(person).filter((it) => it.mentions.includes(person.id) && it.labels.includes('Answer'));
  return [...byDm, ...inPublic];
}
