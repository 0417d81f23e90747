import { refuse } from '../../games/contract.js';
import { daily } from '../../games/daily/game.js';
import { bold, code, lines, paragraphs } from '../../games/kit/text.js';
import { findDaily, saveDaily } from '../../store/queries/dailies.js';
import type { DailyRow } from '../../store/schema.js';
import { type Db, lock } from '../../store/store.js';
import { nextOpening, zoneNamed } from '../../support/calendar.js';
import type { Call } from '../command.js';
import { type Choices, oneOf, type SettingsPage, setting } from './page.js';

const clockTime = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;
const HOURS: Choices = Array.from({ length: 24 }, (_, hour) => [hour, clockTime(hour)]);

export const dailyPage: SettingsPage = {
  title: 'Daily story',

  async show({ gamesOff }, call) {
    const { channel, hour, zone, nextAt } = await dailyOf(call.parlor.store, call);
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
        [
          {
            id: 'daily-channel',
            placeholder: 'Channel for the daily story',
            channels: channel ? [channel] : [],
            min: 0,
            max: 1,
          },
        ],
        oneOf('daily-hour', 'Hour', hour, HOURS),
        [{ id: 'edit-zone', label: 'Set the time zone' }],
      ],
    };
  },

  actions: {
    'daily-channel': ([channel], call) => changeDaily(call, { channel: channel ?? null }),
    'daily-hour': ([hour], call) => changeDaily(call, { hour: Number(hour) }),
    async 'edit-zone'(_, call) {
      const { zone } = await dailyOf(call.parlor.store, call);
      return {
        form: {
          id: 'zone',
          title: 'Daily story',
          fields: [{ label: 'Time zone', hint: 'Such as Europe/Paris, or New York', value: zone }],
        },
      };
    },
    async zone([typed = ''], call) {
      const zone = zoneNamed(typed);
      return zone
        ? changeDaily(call, { zone })
        : refuse(['I do not know the time zone ', bold(typed), '. Try one like ', code('America/Chicago'), '.']);
    },
  },
};

async function dailyOf(db: Db, { server, serverName }: Call): Promise<DailyRow> {
  return {
    server,
    channel: null,
    hour: 9,
    zone: 'UTC',
    nextAt: null,
    lastDay: '',
    ...(await findDaily(db, server)),
    serverName,
  };
}

function changeDaily(call: Call, changes: Partial<DailyRow>): Promise<undefined> {
  const { store, engine } = call.parlor;
  return store.transact(async (tx) => {
    await lock(tx, `daily ${call.server}`);
    const row = { ...(await dailyOf(tx, call)), ...changes };
    await saveDaily(tx, {
      ...row,
      nextAt: row.channel === null ? null : nextOpening(engine.services.clock.now(), row),
    });
    return undefined;
  });
}
