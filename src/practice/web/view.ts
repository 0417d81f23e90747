import type { Attachment } from '../discord/state/files.js';
import type { Message } from '../discord/state/model.js';
import type { FileView, MessageView, Named, PlayerView, RoomView } from '../protocol.js';
import type { Seat, Table } from './table.js';
import { promptsFor } from './waiting.js';

const SHOWN_MESSAGES = 200;

const named = ({ id, name }: Named): Named => ({ id, name });

function fileView({ filename, url, size, content_type, description }: Attachment): FileView {
  return { name: filename, url, bytes: size, isPicture: content_type.startsWith('image/'), description };
}

function messageView(message: Message): MessageView {
  const { interaction, replyTo } = message;
  return {
    id: message.id,
    channel: message.channel.id,
    author: named(message.author),
    postedAt: message.postedAt,
    edited: message.editedAt !== undefined,
    loading: message.loading,
    content: message.content,
    embeds: message.embeds,
    rows: message.components,
    files: message.attachments.map(fileView),
    mentions: message.mentions,
    onlyFor: message.onlyFor?.id,
    command: interaction?.commandName ? { name: interaction.commandName, by: named(interaction.person) } : undefined,
    replyTo: replyTo && {
      id: replyTo.id,
      author: named(replyTo.author),
      text: replyTo.deleted ? 'This message was deleted.' : replyTo.text,
    },
  };
}

/** The latest messages that any of the players can see. The page hides each one's private replies from the others. */
function latest(seen: Message[]): MessageView[] {
  const inOrder = [...new Set(seen)].sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  return inOrder.slice(-SHOWN_MESSAGES).map(messageView);
}

function playerView({ server }: Table, { person, autopilot }: Seat): PlayerView {
  const [prompt] = promptsFor(person);
  const [channel = person.dm] = server.channels;
  return {
    ...named(person),
    dm: { ...named(person.dm), messages: latest(person.read()) },
    playsAlone: autopilot.on,
    dmsClosed: !person.dmsOpen,
    moderator: server.moderators.has(person),
    waiting: prompt && { channel: prompt.channel.id, message: prompt.id },
    commands: {
      inServer: person.commandsIn(channel).map(({ name }) => name),
      inDms: person.commandsIn(person.dm).map(({ name }) => name),
    },
  };
}

export function roomView(table: Table): RoomView {
  const { discord, server, seats } = table;
  const channels = [...server.channels].map((channel) => ({
    ...named(channel),
    messages: latest(seats.flatMap(({ person }) => person.read(channel))),
  }));
  return {
    run: channels[0]?.id ?? '',
    bot: named(discord.bot),
    ready: discord.commands.length > 0,
    channels,
    players: seats.map((seat) => playerView(table, seat)),
    roles: server.roles,
    commands: discord.commands,
  };
}
