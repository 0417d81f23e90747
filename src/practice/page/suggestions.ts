import { type Given, nameOf, type Runnable, runnablesOf, splitLine } from '../discord/people/command-line.js';
import type { CommandOption } from '../discord/rules/commands.js';
import { Option } from '../discord/rules/kinds.js';
import { mentionOffers } from './mentions.js';
import { entitiesFor, type Offer } from './offers.js';
import type { Draft, Place } from './state.js';

/** What the message box offers for a line. Each offer's `value` is the whole line once it is accepted. */
export interface Help {
  runnable?: Runnable;
  /** The option whose value is being typed. */
  current?: CommandOption;
  offers: Offer[];
  note?: string;
}

/** The commands that the player would have here as a moderator. */
export function forModerators({ room, player, isDm }: Place): string[] {
  if (isDm || player.moderator) return [];
  return room.commands
    .filter(({ name, default_member_permissions: needed }) => needed && !player.commands.inServer.includes(name))
    .map(({ name }) => `/${name}`);
}

export const howToUnlock = (commands: string[]): string =>
  `Turn on Moderator to use ${new Intl.ListFormat('en').format(commands)}.`;

function runnablesAt({ room, player, isDm }: Place): Runnable[] {
  const allowed = isDm ? player.commands.inDms : player.commands.inServer;
  return runnablesOf(room.commands.filter(({ name }) => allowed.includes(name)));
}

function commandOffers(runnables: Runnable[], line: string): Offer[] {
  const typed = line.slice(1).toLowerCase().replace(/\s+/g, ' ');
  const all = runnables.map((it) => ({ label: nameOf(it), value: `${nameOf(it)} `, description: it.description }));
  const starting = all.filter(({ label }) => label.startsWith(`/${typed}`));
  return starting.length > 0 ? starting : all.filter(({ label }) => label.includes(typed));
}

/** Whether an offer holds what was typed. The bot also suggests what is only near it. */
function completes({ label, value }: Offer, line: string, typed: string): boolean {
  return label.toLowerCase().includes(typed.toLowerCase()) || value.toLowerCase().startsWith(line.toLowerCase());
}

function valueOffers(place: Place, { text: line, offered }: Draft, { option, text, at }: Given): Offer[] {
  const offer = (label: string, value: unknown): Offer => ({ label, value: `${line.slice(0, at)}${value} ` });
  if (option.autocomplete) {
    const offers = offered?.option === option.name ? offered.choices.map((it) => offer(it.name, it.value)) : [];
    // Until the bot catches up with the typing, Tab must not take what it suggested for other text.
    return offered?.line === line ? offers : offers.filter((it) => completes(it, line, text));
  }
  const names =
    option.type === Option.boolean
      ? ['True', 'False']
      : (option.choices?.map(({ name }) => name) ?? entitiesFor(place.room, option.type).map(({ label }) => label));
  return names.filter((name) => name.toLowerCase().includes(text.toLowerCase())).map((name) => offer(name, name));
}

function optionOffers(runnable: Runnable, given: Given[], line: string): Offer[] {
  const begun = /\S*$/.exec(line)?.[0] ?? '';
  const before = line.slice(0, line.length - begun.length);
  return runnable.options
    .filter(
      (it) =>
        it.type !== Option.attachment &&
        it.name.startsWith(begun.toLowerCase()) &&
        !given.some(({ option }) => option === it),
    )
    .map(({ name, description }) => ({ label: `${name}:`, value: `${before}${name}:`, description }));
}

export function helpFor(place: Place, draft: Draft): Help {
  const line = draft.text;
  if (!line.startsWith('/') || draft.editing) return { offers: mentionOffers(place.room, line) };
  const runnables = runnablesAt(place);
  const split = splitLine(runnables, line);
  if (!split) {
    const locked = forModerators(place).filter((name) => name.startsWith(line.toLowerCase().split(/\s/)[0] ?? ''));
    return { offers: commandOffers(runnables, line), note: locked.length > 0 ? howToUnlock(locked) : undefined };
  }

  const { runnable, given } = split;
  const last = given.at(-1);
  if (last && last.at > line.length) return { runnable, offers: [] };
  const typing = last && (!last.text || !line.endsWith(' ')) ? last : undefined;
  const values = typing ? valueOffers(place, draft, typing) : [];
  const options = typing?.text === '' && typing.option.required ? [] : optionOffers(runnable, given, line);
  const valuesFirst = values.some((it) => completes(it, line, typing?.text ?? ''));
  return { runnable, current: typing?.option, offers: valuesFirst ? [...values, ...options] : [...options, ...values] };
}
