import { PermissionFlagsBits } from 'discord.js';
import { refuse } from '../games/contract.js';
import type { Player, PlayerId } from '../games/kit/player.js';
import { code, playerName } from '../games/kit/text.js';
import { type Call, type Command, type Reply, slash } from './command.js';
import { listPending, pressPending } from './moderate/pending.js';
import { dismiss, nextReport, removeFromHistory, suggestTold } from './moderate/reports.js';

const MODERATORS_ONLY = refuse('Only a moderator can do that. It takes Manage Messages.');

export const moderate: Command = {
  name: 'moderate',
  definition: slash('moderate', 'Keep games friendly (moderators)')
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageMessages)
    .addSubcommand((command) =>
      command
        .setName('bar')
        .setDescription('Bar someone from games here')
        .addUserOption((player) => player.setName('player').setDescription('Whom').setRequired(true)),
    )
    .addSubcommand((command) =>
      command
        .setName('unbar')
        .setDescription('Let someone play again')
        .addUserOption((player) => player.setName('player').setDescription('Whom').setRequired(true)),
    )
    .addSubcommand((command) =>
      command
        .setName('remove')
        .setDescription('Remove a finished story from the history and its channel')
        .addStringOption((story) =>
          story
            .setName('story')
            .setDescription('Which story')
            .setRequired(true)
            .setAutocomplete(true)
            .setMaxLength(100),
        ),
    )
    .addSubcommand((command) => command.setName('pending').setDescription('Review the stories that await approval'))
    .addSubcommand((command) => command.setName('reports').setDescription('Go through the reported stories')),

  run(options, call) {
    if (!call.moderator) return MODERATORS_ONLY;
    const player = options.user('player');
    if (player?.bot) return refuse('Bots cannot play, so there is no need.');
    if (player) return options.subcommand === 'bar' ? barPlayer(call, player.id) : unbarPlayer(call, player);
    if (options.subcommand === 'remove') return removeFromHistory(call, options.string('story') ?? '', 'command');
    return options.subcommand === 'pending' ? listPending(call) : nextReport(call);
  },

  suggest: ({ focused }, call) => (call.moderator ? suggestTold(call, focused.typed) : []),

  async press(click, call) {
    if (!call.moderator) return MODERATORS_ONLY;
    const [action, story = '', player = click.values[0] ?? ''] = click.path;
    if (action === 'remove') return removeFromHistory(call, story, 'report');
    if (action === 'dismiss') return dismiss(call, story);
    return action === 'bar' ? barPlayer(call, player) : pressPending(call, click);
  },
};

async function barPlayer({ parlor, server }: Call, player: PlayerId): Promise<Reply> {
  await parlor.engine.bar(server, player);
  return {
    whisper: { text: [{ member: player }, ' is barred from games here. ', code('/moderate unbar'), ' undoes it.'] },
  };
}

async function unbarPlayer({ parlor, server }: Call, player: Player): Promise<Reply> {
  const wasBarred = await parlor.engine.unbar(server, player.id);
  return { whisper: { text: [playerName(player), wasBarred ? ' can play again.' : ' was not barred.'] } };
}
