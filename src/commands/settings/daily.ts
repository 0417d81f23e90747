import { accessSettings } from '../../engine/index.js';
import { readSettings } from '../../features/settings.js';
import { refuse } from '../../games/contract.js';
import { daily } from '../../games/daily/game.js';
import { bold, code, lines, paragraphs } from '../../games/kit/text.js';
import { changeDaily, dailyOf } from '../../stories/daily.js';
import { zoneNamed } from '../../support/calendar.js';
import { button, form, menu, multiMenu, wholeNumber } from '../kit/index.js';
import { type Choices, oneChannel, oneOf, type RedrawAfter, type SettingsPage, setting } from './page.js';

const clockTime = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;
const HOURS: Choices = Array.from({ length: 24 }, (_, hour) => [hour, clockTime(hour)]);

export function dailyPage(redrawAfter: RedrawAfter): SettingsPage {
  const pickChannel = multiMenu({
    id: 'daily-channel',
    run: (call, { picked: [channel = null] }) =>
      call.cannotPostIn(channel) ?? redrawAfter(call, changeDaily(call, { channel })),
  });
  const pickHour = menu({
    id: 'daily-hour',
    value: wholeNumber,
    run: (call, { picked }) => redrawAfter(call, changeDaily(call, { hour: picked })),
  });
  const zoneForm = form({
    id: 'zone',
    title: 'Daily story',
    fields: { typed: { label: 'Time zone', hint: 'Such as Europe/Paris, or New York' } },
    run(call, { typed }) {
      const zone = zoneNamed(typed);
      return zone
        ? redrawAfter(call, changeDaily(call, { zone }))
        : refuse(['I do not know the time zone ', bold(typed), '. Try one like ', code('America/Chicago'), '.']);
    },
  });
  const editZone = button({
    id: 'edit-zone',
    run: async (call) => zoneForm.open({ typed: (await dailyOf(call)).zone }),
  });
  return {
    title: 'Daily story',
    controls: [pickChannel, pickHour, zoneForm, editZone],
    async show(call) {
      const { gamesOff } = await readSettings(call, accessSettings);
      const { channel, hour, zone, nextAt } = await dailyOf(call);
      return {
        text: paragraphs(
          'Each day I open a story in which anyone can fill one blank. Choose a channel to turn it on.',
          lines(
            setting('Channel', channel === null ? 'none, so it is off' : { channel }),
            setting('Opens at', `${clockTime(hour)}, ${zone}`),
            gamesOff.includes(daily.name)
              ? 'The daily story is switched off on the first page.'
              : nextAt !== null && setting('Next', { time: nextAt }),
          ),
        ),
        controls: [
          oneChannel(pickChannel.id(), 'Channel for the daily story', channel),
          oneOf(pickHour.id(), 'Hour', hour, HOURS),
          [{ id: editZone.id(), label: 'Set the time zone' }],
        ],
      };
    },
  };
}
