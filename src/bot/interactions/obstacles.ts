import type { REST } from 'discord.js';
import type { Interaction } from '../../discord/interaction.js';
import { inviteLink, isOutsideThread, missingPermissions } from '../../discord/permissions.js';
import { type Refusal, refuse } from '../../games/contract.js';
import { bold, listed } from '../../games/kit/text.js';

/** What an interaction does not say of where the bot can go. */
export interface BotAccess {
  /** With the bot's token. */
  rest: REST;
  /** An app can be added with its commands alone. */
  isInServer(id: string): boolean;
}

function withoutBot(access: BotAccess, { guild_id = '', application_id }: Interaction): Refusal | undefined {
  if (access.isInServer(guild_id)) return undefined;
  return refuse([
    'My commands were added to this server without my bot, so I cannot post here. Ask an admin to ',
    { link: 'invite the bot', url: inviteLink(application_id) },
    '.',
  ]);
}

/** Why a game that started here would die at its first message, if it would. */
export async function obstacleToGame(access: BotAccess, interaction: Interaction): Promise<Refusal | undefined> {
  const absent = withoutBot(access, interaction);
  if (absent) return absent;
  const missing = missingPermissions(interaction.channel, interaction.app_permissions);
  if (missing.length > 0)
    return refuse(['I need ', listed(missing.map(bold)), ' here to run a game. Ask an admin, or try another channel.']);
  if (await isOutsideThread(access.rest, interaction))
    return refuse('I am not a member of this private thread. Mention me in it to add me, and then try again.');
  return undefined;
}

/** Why the bot could not post in a channel that has just been picked, if it could not. */
export function obstacleInPicked(access: BotAccess, interaction: Interaction, channel: string): Refusal | undefined {
  const picked = interaction.data.resolved?.channels?.[channel];
  const missing = missingPermissions(picked, picked?.app_permissions);
  if (missing.length === 0) return withoutBot(access, interaction);
  return refuse([
    'I need ',
    listed(missing.map(bold)),
    ' in ',
    { channel },
    ', so nothing was changed. Allow that in the channel’s permissions and pick it again, or pick another.',
  ]);
}
