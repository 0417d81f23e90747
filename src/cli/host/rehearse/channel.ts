import { ChannelType, RESTJSONErrorCodes as Code, DiscordAPIError, type RouteLike, Routes } from 'discord.js';
import { z } from 'zod';
import { createdSchema } from '../../../discord/payloads.js';
import { inviteLink } from '../../../discord/permissions.js';
import { codeOf, UserError } from '../../../support/errors.js';
import type { RehearsalApi } from './api.js';
import { type NamedChannel, TO_COPY_CHANNEL } from './ids.js';

const channelSchema = z.object({
  id: z.string(),
  type: z.number(),
  name: z.string().nullish(),
  guild_id: z.string().optional(),
  thread_metadata: z.object({ locked: z.boolean().optional() }).optional(),
});

export type Channel = z.infer<typeof channelSchema> & { guild_id: string };

const FORUM = 'That is a forum, which holds only posts. Open or create a post in it, and give the link to that.';
const HOLDS_NO_MESSAGES: Record<number, string> = {
  [ChannelType.GuildForum]: FORUM,
  [ChannelType.GuildMedia]: FORUM,
  [ChannelType.GuildCategory]: `That is a category. Choose a channel in it. ${TO_COPY_CHANNEL}`,
};

const TO_LET_IN =
  'Allow it View Channel under Edit Channel, Permissions, and Connect in a voice channel. For a private thread, mention the bot there to add it.';

/** Looks the channel up, and refuses one where no game could be played. */
export async function findChannel(api: RehearsalApi, named: NamedChannel, application: string): Promise<Channel> {
  const channel = await api.get(Routes.channel(named.id), channelSchema).catch(async (error: unknown) => {
    if (codeOf(error) === Code.UnknownChannel) throw new UserError(await whyUnknown(api, named, application));
    if (codeOf(error) === Code.MissingAccess) throw new UserError(await whyHidden(api, named, application));
    throw error;
  });
  const { guild_id, type } = channel;
  if (!guild_id) throw new UserError(`That is a DM, and games are played in a server’s channel. ${TO_COPY_CHANNEL}`);
  const unfit = HOLDS_NO_MESSAGES[type];
  if (unfit) throw new UserError(unfit);
  return { ...channel, guild_id };
}

async function whyUnknown(api: RehearsalApi, { id }: NamedChannel, application: string): Promise<string> {
  if (id === application) return `That is the application’s id, not a channel’s. ${TO_COPY_CHANNEL}`;
  if (await exists(api, Routes.guild(id))) return `That is the server’s id, not a channel’s. ${TO_COPY_CHANNEL}`;
  if (await exists(api, Routes.user(id))) return `That is a user’s id, not a channel’s. ${TO_COPY_CHANNEL}`;
  return `Discord has no channel ${id}. It may be a message’s id, or mistyped, or the channel was deleted. ${TO_COPY_CHANNEL}`;
}

/** Discord gives one answer for both causes, and only a link says which server to ask about. */
async function whyHidden(api: RehearsalApi, { server }: NamedChannel, application: string): Promise<string> {
  const invitation = inviteLink(application);
  if (!server)
    return `The bot cannot see that channel. If it is not in the server’s member list, invite it:\n${invitation}\nIf it is, the channel is hidden from it. ${TO_LET_IN}`;
  return (await exists(api, Routes.guild(server)))
    ? `The bot is in that server, and the channel is hidden from it. ${TO_LET_IN}`
    : `The bot is not in that server. Invite it:\n${invitation}`;
}

function exists(api: RehearsalApi, route: RouteLike): Promise<boolean> {
  return api.get(route, createdSchema).then(
    () => true,
    (error: unknown) => {
      if (error instanceof DiscordAPIError && [403, 404].includes(error.status)) return false;
      throw error;
    },
  );
}
