import { accessSettings } from '../../engine/index.js';
import { changeSettings, readSettings } from '../../features/settings.js';
import { lines, listed } from '../../games/kit/text.js';
import { games } from '../../games/list.js';
import { multiMenu } from '../kit/index.js';
import { allBut, MENU, type RedrawAfter, type SettingsPage, setting, switches } from './page.js';

export function gamesPage(redrawAfter: RedrawAfter): SettingsPage {
  const pickChannels = multiMenu({
    id: 'channels',
    run: (call, { picked }) => redrawAfter(call, changeSettings(call, accessSettings, { channels: picked })),
  });
  const pickGames = multiMenu({
    id: 'games',
    run(call, { picked }) {
      const gamesOff = games.map(({ name }) => name).filter((name) => !picked.includes(name));
      return redrawAfter(call, changeSettings(call, accessSettings, { gamesOff }));
    },
  });
  return {
    title: 'Channels and games',
    controls: [pickChannels, pickGames],
    async show(call) {
      const { channels, gamesOff } = await readSettings(call, accessSettings);
      const places = [listed(channels.map((channel) => ({ channel }))), ', threads included'];
      return {
        text: lines(
          setting('Games may run in', channels.length === 0 ? 'any channel' : places),
          setting('Games', allBut(games.filter(({ name }) => gamesOff.includes(name)).map(({ title }) => title))),
        ),
        controls: [
          [
            {
              id: pickChannels.id(),
              placeholder: 'Channels for games (none means any)',
              channels,
              forums: true,
              min: 0,
              max: MENU,
            },
          ],
          switches(
            pickGames.id(),
            'Games that are on',
            gamesOff,
            games.map(({ name, title }) => [name, title]),
          ),
        ],
      };
    },
  };
}
