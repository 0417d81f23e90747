import { ChannelType } from 'discord.js';
import { z } from 'zod';
import { snowflake } from '../rules/message-body.js';
import { parseBody, refuse } from '../rules/refusal.js';
import { LocalMessage } from '../state/message.js';
import type { Channel, Draft, Message } from '../state/model.js';
import { channelPayload, messagePayload } from '../state/payloads.js';
import type { State } from '../state/state.js';
import { draftOf, type Routes } from './request.js';

const openDm = z.object({ recipient_id: snowflake });

const historyQuery = z.object({
  after: snowflake.transform(BigInt).optional(),
  before: snowflake.transform(BigInt).optional(),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});

function checkMayPost(channel: Channel, draft: Draft): void {
  const { type, recipient, parent } = channel;
  if (type === ChannelType.GuildForum) refuse('notATextChannel');
  if (recipient) {
    if (![...recipient.servers].some(({ hasBot }) => hasBot)) refuse('noSharedServer');
    if (!recipient.dmsOpen || recipient.bot) refuse('dmsClosed');
  }
  if (!channel.botMay(parent ? 'SendMessagesInThreads' : 'SendMessages')) refuse('missingPermissions');
  if (draft.message_reference && !channel.botMay('ReadMessageHistory')) refuse('replyNeedsHistory');
  checkMayWrite(channel, draft);
}

function checkMayWrite(channel: Channel, { embeds, uploads }: Draft): void {
  if (channel.locked && !channel.botMay('ManageThreads')) refuse('threadLocked');
  if (embeds?.length && !channel.botMay('EmbedLinks')) refuse('missingPermissions');
  if (uploads?.length && !channel.botMay('AttachFiles')) refuse('missingPermissions');
}

function publicMessage(channel: Channel, id: string): Message | undefined {
  const message = channel.message(id);
  return message?.onlyFor ? undefined : message;
}

function repliedTo(channel: Channel, { message_reference: reference }: Draft): Message | undefined {
  const message = reference ? publicMessage(channel, reference.message_id) : undefined;
  if (message || !reference || reference.fail_if_not_exists === false) return message;
  return refuse('invalidBody', 'message_reference names an unknown message');
}

function post(state: State, channel: Channel, draft: Draft): Message {
  checkMayPost(channel, draft);
  const nonce = String(draft.nonce ?? '');
  const earlier = nonce && draft.enforce_nonce && state.nonces.get(nonce);
  if (earlier) return earlier.deleted ? refuse('unknownMessage') : earlier;
  const message = LocalMessage.post(state, { channel, author: state.bot, replyTo: repliedTo(channel, draft) }, draft);
  if (nonce) state.nonces.set(nonce, message);
  return message;
}

/** Newest first. With `after`, the page is the one that follows that message, not the latest. */
function history(channel: Channel, query: URLSearchParams): Message[] {
  const { after, before, limit } = parseBody(historyQuery, Object.fromEntries(query));
  if (!channel.botMay('ReadMessageHistory')) return [];
  const { messages } = channel;
  if (after !== undefined)
    return messages
      .filter(({ id }) => BigInt(id) > after)
      .slice(0, limit)
      .reverse();
  return messages
    .filter(({ id }) => before === undefined || BigInt(id) < before)
    .slice(-limit)
    .reverse();
}

/** DMs, channels and their messages, reached with the bot's token. */
export function channelRoutes(state: State): Routes {
  const channelOf = (id: string): Channel => {
    const channel = state.channels.get(id) ?? refuse('unknownChannel');
    return channel.server?.hasBot !== false && channel.isOpenTo(state.bot) ? channel : refuse('missingAccess');
  };
  const messageOf = (channelId: string, id: string): Message =>
    publicMessage(channelOf(channelId), id) ?? refuse('unknownMessage');

  return {
    'POST /users/@me/channels': ({ body }) => {
      const person = state.people.get(parseBody(openDm, body).recipient_id) ?? refuse('unknownUser');
      return channelPayload(person.dm);
    },
    'GET /channels/:id': (_, id) => channelPayload(channelOf(id)),
    'GET /channels/:id/messages': ({ query }, id) => history(channelOf(id), query).map((it) => messagePayload(it)),
    'POST /channels/:id/messages': (request, id) => {
      const draft = draftOf(request);
      return { ...messagePayload(post(state, channelOf(id), draft)), nonce: draft.nonce };
    },
    'GET /channels/:id/messages/:message': (_, channelId, id) => messagePayload(messageOf(channelId, id)),
    'PATCH /channels/:id/messages/:message': (request, channelId, id) => {
      const message = messageOf(channelId, id);
      const draft = draftOf(request);
      if (message.author !== state.bot) refuse('notTheAuthor');
      if (message.channel.archived) refuse('threadArchived');
      checkMayWrite(message.channel, draft);
      message.edit(draft);
      return messagePayload(message);
    },
    'DELETE /channels/:id/messages/:message': (_, channelId, id) => {
      const message = messageOf(channelId, id);
      const { author, channel } = message;
      if (author !== state.bot && channel.recipient) refuse('notInDms');
      if (author !== state.bot && !channel.botMay('ManageMessages')) refuse('missingPermissions');
      message.delete();
      return undefined;
    },
  };
}
