// In the message box a mention is a name, such as @Ben. In a message it is a code, such as <@123>.
import { html } from 'lit';
import type { Named, RoomView } from '../protocol.js';
import type { Offer } from './offers.js';

const SIGN = /(?<![\p{L}\p{N}_\\<])[@#]/u.source;
/** Code in backticks is matched whole, so that no name inside it is. */
const NAME = new RegExp(`\`[^\`]+\`|${SIGN}[\\p{L}\\p{N}_]+(?:-[\\p{L}\\p{N}_]+)*`, 'gu');
const BEGUN = new RegExp(`${SIGN}[\\p{L}\\p{N}_-]*$`, 'u');
const CODE = /(<(?:@&?|#)\d+>)/;

function mentionables(room: RoomView): { name: string; code: string }[] {
  const each = (all: Named[], sign: string, opening: string): { name: string; code: string }[] =>
    all.map(({ id, name }) => ({ name: sign + name, code: `${opening}${id}>` }));
  const roles = room.roles.filter(({ name }) => name !== '@everyone');
  return [
    ...each([...room.players, room.bot], '@', '<@'),
    ...each(roles, '@', '<@&'),
    ...each(room.channels, '#', '<#'),
  ];
}

export function withCodes(room: RoomView, typed: string): string {
  const all = mentionables(room);
  return typed.replace(NAME, (word) => all.find(({ name }) => name.toLowerCase() === word.toLowerCase())?.code ?? word);
}

function pieces<Shown>(room: RoomView, content: string, show: (name: string) => Shown): (string | Shown)[] {
  const all = mentionables(room);
  return content.split(CODE).map((piece) => {
    const known = all.find(({ code }) => code === piece);
    return known ? show(known.name) : piece;
  });
}

export const withNames = (room: RoomView, content: string): string => pieces(room, content, String).join('');

export const pill = (text: string): unknown => html`<span class="mention">${text}</span>`;

export const withPills = (room: RoomView, content: string): unknown[] => pieces(room, content, pill);

/** Finishes the name that ends the text. A whole name needs no offer, so that Enter sends it. */
export function mentionOffers(room: RoomView, typed: string): Offer[] {
  const begun = BEGUN.exec(typed);
  if (!begun) return [];
  const wanted = begun[0].toLowerCase();
  return mentionables(room)
    .filter(({ name }) => name.toLowerCase().startsWith(wanted) && name.length > wanted.length)
    .map(({ name }) => ({ label: name, value: `${typed.slice(0, begun.index)}${name} ` }));
}
