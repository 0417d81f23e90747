import { ChannelType, RESTJSONErrorCodes as Code, DiscordAPIError, RateLimitError } from 'discord.js';
import { ZodError } from 'zod';
import { REJECTED_TOKEN } from '../../../discord/connection.js';
import { failed } from '../../../discord/failures.js';
import type { Part } from '../../../discord/render.js';
import { messageOf, UserError } from '../../../support/errors.js';
import { duration, SECOND } from '../../../support/time.js';
import type { Channel } from './channel.js';
import { TO_COPY_USER } from './ids.js';

/** What was being sent, and where, unless it was by DM. */
export interface Attempt {
  channel?: Channel;
  part?: Part;
}

const NO_SUCH_USER = `The id given to --dm is not a person’s. ${TO_COPY_USER}`;
const VOICE: number[] = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];

export function lacks(permission: string, channel?: Channel): string {
  return channel?.thread_metadata
    ? `The bot lacks ${permission}. Allow it in the thread’s parent channel, under Edit Channel, Permissions.`
    : `The bot lacks ${permission}. Allow it under Edit Channel, Permissions.`;
}

/** Whether every other message would meet the same. */
export function stopsEverything(error: unknown): boolean {
  if (error instanceof UserError) return false;
  return !(error instanceof DiscordAPIError) || error.status === 401;
}

/** The cause of a failure, and its cure. */
export function explain(error: unknown, attempt: Attempt = {}): string {
  if (error instanceof UserError) return error.message;
  if (error instanceof RateLimitError) {
    const wait = duration(Math.max(1, Math.round(error.retryAfter / SECOND)) * SECOND);
    return `Discord is rate-limiting the bot, and asks it to wait ${wait}. Try again after that, in a quiet channel with no slow mode.`;
  }
  if (error instanceof ZodError)
    return 'The answer was not what Discord’s API gives. Check any proxy, and DISCORD_API_URL if you set it.';
  if (!(error instanceof DiscordAPIError))
    return `Discord gave no usable answer (${messageOf(error)}). Check the network and discordstatus.com, and try again.`;
  if (error.status === 401) return REJECTED_TOKEN;
  return byCode(error, attempt) ?? byFailure(error);
}

function byCode({ code }: DiscordAPIError, attempt: Attempt): string | undefined {
  const locked = 'The thread is locked. Unlock it, or allow the bot Manage Threads in its parent channel.';
  switch (code) {
    case Code.ThreadLocked:
      return locked;
    case Code.InvalidActionOnArchivedThread:
      return attempt.channel?.thread_metadata?.locked ? locked : 'The thread was closed. Write in it to open it again.';
    case Code.MissingAccess:
    case Code.MissingPermissions:
      return attempt.channel && missingPermission(attempt.channel, attempt.part);
    case Code.CannotReplyWithoutPermissionToReadMessageHistory:
      return lacks('Read Message History', attempt.channel);
    case Code.InvalidRecipients:
      return NO_SUCH_USER;
    case Code.UnknownChannel:
      return 'The channel was deleted during the rehearsal. Choose another.';
    case Code.UnknownMessage:
      return 'The message was deleted as soon as it was posted. If a moderation bot did that, exempt Parlor’s role from it.';
    default:
      return undefined;
  }
}

/** Discord does not say which. Plain text is sent first, and each later message needs one permission more. */
function missingPermission(channel: Channel, part?: Part): string {
  if (!part) return lacks('Read Message History', channel);
  if (part.files) return lacks('Attach Files', channel);
  if (part.body.embeds.length > 0) return lacks('Embed Links', channel);
  if (VOICE.includes(channel.type))
    return 'The bot lacks Connect or Send Messages, and a voice channel’s chat needs both. Allow them under Edit Channel, Permissions.';
  return lacks(channel.thread_metadata ? 'Send Messages in Threads' : 'Send Messages', channel);
}

function byFailure(error: DiscordAPIError): string {
  const said = `${error.message.replaceAll('\n', ' ')}, code ${error.code ?? error.status}`;
  switch (failed(error).failure) {
    case 'closed-dms':
      return 'That user takes no DMs from the bot. They must share a server with it, allow Direct Messages in that server’s Privacy Settings, and not have blocked it. In a game, such a player is asked in the channel.';
    case 'no-such-player':
      return NO_SUCH_USER;
    case 'too-many-dms':
      return 'Discord says that the bot is opening DMs too fast. Try again in ten minutes.';
    case 'blocked':
      return `AutoMod or a content filter blocked it (${said}). Under Server Settings, AutoMod, exempt the bot’s role or this channel from the rule.`;
    case 'temporary':
      return `Discord cannot take it just now (${said}). Try again in a few minutes.`;
    default:
      return `Discord refused it (${said}). Unless a proxy or firewall stands between you and Discord, this is a fault in Parlor: please report this line.`;
  }
}
