import type { Call } from '../../commands/kit/index.js';
import { type Interaction, isModerator } from '../../discord/interaction.js';
import { inThread } from '../../discord/permissions.js';
import type { Visit } from '../../engine/index.js';
import type { Caller } from '../../features/parlor.js';
import { refuse } from '../../games/contract.js';
import { type BotAccess, obstacleInPicked, obstacleToGame } from './obstacles.js';

/** What a handler is told of an interaction. */
export function callOf(
  interaction: Interaction,
  access: BotAccess,
  known: Pick<Call, 'parlor' | 'usages' | 'serverName'>,
): Call {
  const { player, token, channel, guild_id: server = '' } = interaction;
  const call: Call = {
    ...known,
    server,
    channel: channel?.id ?? interaction.channel_id ?? '',
    parent: (inThread(interaction) && channel?.parent_id) || undefined,
    player,
    moderator: isModerator(interaction),
    cannotPostIn: (picked) => (picked === null ? undefined : obstacleInPicked(access, interaction, picked)),
    async start(game, options, words = [], shared) {
      if (server === '') return refuse('Games are played in a server. Try that in one of its channels.');
      const obstacle = await obstacleToGame(access, interaction);
      if (obstacle) return obstacle;
      const visit = visitOf(call);
      return call.parlor.engine.start(
        game,
        { setup: { host: player, options }, place: visit.place, words, token, shared },
        visit,
      );
    },
  };
  return call;
}

export function visitOf({ server, serverName, channel, parent, player }: Caller): Visit {
  return { place: { server, serverName, channel }, parent, player: player.id };
}
