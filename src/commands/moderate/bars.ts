import { refuse } from '../../games/contract.js';
import { type Control, inRows } from '../../games/kit/message.js';
import type { Player, PlayerId } from '../../games/kit/player.js';
import { code, playerName, type Text } from '../../games/kit/text.js';
import { button, type Call, menu, option, type Reply, required, subcommand } from '../kit/index.js';

const MOST_BUTTONS = 10;
const A_BOT = refuse('Bots cannot play, so there is no need.');

const options = { player: required(option.member('Whom')) };

export const bar = subcommand({
  description: 'Bar someone from games here',
  options,
  run: (call, { player }) => (player.bot ? A_BOT : barPlayer(call, player.id, playerName(player))),
});

export const unbar = subcommand({
  description: 'Let someone play again',
  options,
  async run({ parlor, server }, { player }) {
    if (player.bot) return A_BOT;
    const name = playerName(player);
    const wasBarred = await parlor.engine.unbar(server, player.id);
    return { whisper: { text: wasBarred ? [name, ' can play again.'] : [name, ' was not barred.'] } };
  },
});

const barButton = button({ id: 'bar:{story}:{player}', run: (call, { player }) => barPlayer(call, player) });
const barMenu = menu({ id: 'bar:{story}', run: (call, { picked }) => barPlayer(call, picked) });

export const barControls = [barButton, barMenu];

/** The rows that bar any of a reported story's writers. */
export function barRows(story: string, players: Player[]): Control[][] {
  if (players.length <= MOST_BUTTONS)
    return inRows(players.map(({ id, name }) => ({ id: barButton.id({ story, player: id }), label: `Bar ${name}` })));
  const options = players.slice(0, 25).map(({ id, name }) => ({ value: id, label: name }));
  return [[{ id: barMenu.id({ story }), placeholder: 'Bar a player', options }]];
}

async function barPlayer({ parlor, server }: Call, player: PlayerId, name: Text = { member: player }): Promise<Reply> {
  await parlor.engine.bar(server, player);
  return { whisper: { text: [name, ' is barred from games here. ', code('/moderate unbar'), ' undoes it.'] } };
}
