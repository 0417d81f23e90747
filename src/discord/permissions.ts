import { ChannelType, PermissionFlagsBits as Flag, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { codeOf } from '../support/errors.js';
import { SECOND } from '../support/time.js';
import { within } from '../support/timeout.js';
import type { Interaction, InteractionChannel } from './interaction.js';

const EVERYWHERE = {
  'View Channel': Flag.ViewChannel,
  'Embed Links': Flag.EmbedLinks,
  'Attach Files': Flag.AttachFiles,
  'Read Message History': Flag.ReadMessageHistory,
};
const IN_CHANNEL = { 'Send Messages': Flag.SendMessages, ...EVERYWHERE };
const IN_THREAD = { 'Send Messages in Threads': Flag.SendMessagesInThreads, ...EVERYWHERE };
const THREADS: number[] = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const VOICE: number[] = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];

export function inviteLink(application: string): string {
  const permissions = Object.values({ ...IN_CHANNEL, ...IN_THREAD }).reduce((all, flag) => all | flag);
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${permissions}`;
}

export function inThread({ channel }: Pick<Interaction, 'channel'>): boolean {
  return THREADS.includes(channel?.type ?? -1);
}

/** What the bot lacks to post in a channel. A command can be used, and a channel picked, where it may not. */
export function missingPermissions(channel: InteractionChannel | undefined, granted: bigint | undefined): string[] {
  if (granted === undefined || granted & Flag.Administrator) return [];
  const needed = {
    ...(inThread({ channel }) ? IN_THREAD : IN_CHANNEL),
    ...(VOICE.includes(channel?.type ?? -1) && { Connect: Flag.Connect }),
    ...(channel?.thread_metadata?.locked && { 'Manage Threads': Flag.ManageThreads }),
  };
  return Object.entries(needed)
    .filter(([, flag]) => !(granted & flag))
    .map(([name]) => name);
}

/** No permission shows this, so it takes a request. If Discord does not say in time, the game may go ahead. */
export async function isOutsideThread(rest: REST, { channel, app_permissions = 0n }: Interaction): Promise<boolean> {
  if (channel?.type !== ChannelType.PrivateThread || app_permissions & (Flag.Administrator | Flag.ManageThreads))
    return false;
  return within(SECOND, rest.get(Routes.channel(channel.id))).then(
    () => false,
    (error) => codeOf(error) === RESTJSONErrorCodes.MissingAccess,
  );
}
