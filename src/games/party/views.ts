import { duration } from '../../support/time.js';
import type { Prompt } from '../contract.js';
import type { Button, Message, Section } from '../kit/message.js';
import type { Player } from '../kit/player.js';
import { bold, counted, joined, lines, listed, paragraphs, playerName, small, type Text } from '../kit/text.js';
import { type Party, type Question, type Script, seatOf, type Turn } from './party.js';

const join: Button = { id: 'join', label: 'Join', style: 'primary' };
const leave: Button = { id: 'leave', label: 'Leave' };
const start: Button = { id: 'start', label: 'Start', style: 'success' };
const cancel: Button = { id: 'cancel', label: 'Cancel', style: 'danger' };
const choose: Button = { id: 'choose', label: 'Choose for me', emoji: '🎲' };
const pass: Button = { id: 'pass', label: 'Pass' };

const BAR_LENGTH = 12;

export const ENDINGS = {
  cancelled: 'This game was cancelled.',
  expired: 'Nobody pressed Start in time, so this lobby has expired.',
  abandoned: 'Everyone left, so this game is over.',
};

export function partyView(party: Party, script: Script): Message {
  const { title } = script;
  switch (party.phase) {
    case 'lobby':
      return lobby(party, script);
    case 'asking':
      return board(party, script);
    case 'filled':
      return { text: ['✅ ', bold(title), ' is finished: ', progress(party)] };
    default:
      return { title, text: ENDINGS[party.phase], tone: 'off' };
  }
}

function lobby(party: Party, { title, unit, rules }: Script): Message {
  const { blanks, seats } = party;
  const crowded = party.pace !== 'everyone' && seats.length > blanks;
  return lobbyView(party, title, [
    lines([bold(counted(blanks, unit)), ` · ${duration(party.timer)} a turn`], ...rules),
    'Press Join to play. Prompts come by DM, so keep an eye on your messages.',
    crowded && `⚠️ There are more players than ${unit}s, so not everyone will get a turn.`,
  ]);
}

/** `about` is the game's own paragraphs. */
export function lobbyView(party: Party, title: string, about: (Text | false)[]): Message {
  const { seats, fewest } = party;
  return {
    title,
    text: paragraphs(
      ...about,
      seats.length < fewest && `It takes ${fewest} players to start.`,
      small(['This lobby closes ', { time: party.lobbyCloses }, ' unless the host presses Start.']),
    ),
    sections: [players(party)],
    controls: [[join, leave, start, cancel]],
    tone: 'waiting',
  };
}

function board(party: Party, { title }: Script): Message {
  const asked = party.turns.flatMap(({ player }) => seatOf(party, player)?.player ?? []).map(playerName);
  const [turn] = party.turns;
  const waiting: Text =
    party.pace === 'turns' && turn
      ? ['✏️ It is ', asked, '’s turn. It ends ', { time: turn.deadline }, '.']
      : ['✏️ Waiting for ', listed(asked), '.'];
  return {
    title,
    text: paragraphs(progress(party), lines(waiting, small('Prompts come by DM, and you can still join.'))),
    sections: [players(party)],
    controls: [[join, leave]],
    tone: 'playing',
  };
}

function players({ seats }: Party): Section {
  const names = seats.map(({ player }, index) => (index === 0 ? [playerName(player), ' (host)'] : playerName(player)));
  return { heading: `Players (${seats.length})`, text: joined(names, ', ') };
}

function progress(party: Party): Text {
  if (party.pace !== 'everyone') return progressBar(party.answers.length, party.blanks);
  const done = [...party.answers.map(({ by }) => by?.id ?? ''), ...party.passes.map(({ player }) => player)];
  return progressBar(done.filter((player) => seatOf(party, player)).length, party.blanks * party.seats.length);
}

export function progressBar(done: number, total: number): Text {
  const length = Math.min(total, BAR_LENGTH);
  const filled = total === 0 ? 0 : Math.floor((length * Math.min(done, total)) / total);
  return `${'▰'.repeat(filled)}${'▱'.repeat(length - filled)} ${done} of ${total}`;
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A question's hint and example, on one line. */
export function adviceOn({ hint, example }: Question): string {
  return [hint && `${capitalised(hint)}.`, example && `For example: ${example}`].filter(Boolean).join(' ');
}

export function promptFor(party: Party, turn: Turn, player: Player, question: Question, { unit }: Script): Prompt {
  const hint = adviceOn(question);
  const place = [`${capitalised(unit)} ${turn.blank + 1} of ${party.blanks} · due `, { time: turn.deadline }];
  const message: Message = {
    title: question.label,
    text: paragraphs(hint !== '' && hint, place),
    controls: [[choose, pass, leave]],
    tone: 'playing',
  };
  return { id: turn.prompt, player, label: question.label, hint, message };
}
