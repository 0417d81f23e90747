import { daysKept, keepHistoryFor } from '../../features/retention.js';
import { changeSettings, readSettings } from '../../features/settings.js';
import { code, counted, joined, lines } from '../../games/kit/text.js';
import { historySettings } from '../../stories/history.js';
import { reportSettings } from '../../stories/reports.js';
import { button, menu, multiMenu, wholeNumber } from '../kit/index.js';
import { type Choices, oneChannel, oneOf, type RedrawAfter, type SettingsPage, setting } from './page.js';

const SPANS: Choices = [1, 7, 30, 90, 365, 1825].map((days) => [
  days,
  `Keep history for ${days < 365 ? counted(days, 'day') : counted(days / 365, 'year')}`,
]);

export function recordsPage(redrawAfter: RedrawAfter): SettingsPage {
  const pickChannel = multiMenu({
    id: 'reports',
    run: (call, { picked: [reportChannel = null] }) =>
      call.cannotPostIn(reportChannel) ?? redrawAfter(call, changeSettings(call, reportSettings, { reportChannel })),
  });
  const pickSpan = menu({
    id: 'history',
    value: wholeNumber,
    run: (call, { picked }) => redrawAfter(call, keepHistoryFor(call, picked)),
  });
  const openHistory = button({
    id: 'history-open',
    run: (call) => redrawAfter(call, changeSettings(call, historySettings, { historyOpen: true })),
  });
  const closeHistory = button({
    id: 'history-closed',
    run: (call) => redrawAfter(call, changeSettings(call, historySettings, { historyOpen: false })),
  });
  return {
    title: 'Reports and history',
    controls: [pickChannel, pickSpan, openHistory, closeHistory],
    async show(call) {
      const { reportChannel } = await readSettings(call, reportSettings);
      const { historyOpen } = await readSettings(call, historySettings);
      const { history: days } = await daysKept(call);
      return {
        text: lines(
          setting(
            'Reports go to',
            joined([reportChannel !== null && { channel: reportChannel }, code('/moderate reports')], ' and '),
          ),
          setting('Finished stories are kept for', counted(days, 'day')),
          setting(
            'A finished story can be read',
            historyOpen
              ? 'anywhere in the server, even one from a private channel'
              : 'only in its channel and that channel’s threads',
          ),
        ),
        controls: [
          oneChannel(pickChannel.id(), 'Channel for reports', reportChannel),
          oneOf(pickSpan.id(), 'How long history is kept', days, SPANS),
          [
            historyOpen
              ? { id: closeHistory.id(), label: 'Keep stories in their channels' }
              : { id: openHistory.id(), label: 'Open the history to the server' },
          ],
        ],
      };
    },
  };
}
