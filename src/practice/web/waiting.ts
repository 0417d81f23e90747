import type { Person } from '../discord/people/person.js';
import type { Channel, Message } from '../discord/state/model.js';

const WAYS_OUT = ['Choose for me', 'Pass'];

const withControls = (person: Person, channel: Channel): Message[] =>
  person.read(channel).filter(({ components }) => components.length > 0);

/** The messages with controls that a person can see in their servers, oldest first within a channel. */
export function inChannels(person: Person): Message[] {
  return [...person.servers].flatMap(({ channels }) => [...channels].flatMap((it) => withControls(person, it)));
}

/** The prompts that wait for a person: DMs that offer a way out, and mentions in a channel with an Answer button. */
export function promptsFor(person: Person): Message[] {
  const byDm = withControls(person, person.dm).filter(({ labels }) => labels.some((label) => WAYS_OUT.includes(label)));
  const inPublic = inChannels(person).filter((it) => it.mentions.includes(person.id) && it.labels.includes('Answer'));
  return [...byDm, ...inPublic];
}
