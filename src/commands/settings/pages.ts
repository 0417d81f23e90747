import { code, counted, joined, lines, listed, paragraphs, small, type Text } from '../../games/kit/text.js';
import { squeeze } from '../../games/kit/tidy.js';
import { games } from '../../games/list.js';
import { packsOn } from '../../games/madlib/shelf.js';
import { modes } from '../../games/madlib/state.js';
import { UserError } from '../../support/errors.js';
import { DAY, duration, HOUR, MINUTE, SECOND } from '../../support/time.js';
import type { Call } from '../command.js';
import { houseRules } from '../house-rules.js';
import { type Choices, change, oneOf, type SettingsPage, setting, switches } from './page.js';

const MENU = 25;
const MOST_WORDS = 200;

const channelList = (ids: string[]): Text => listed(ids.map((channel) => ({ channel })));
const onOff = (on: boolean): string => (on ? 'on' : 'off');
const allBut = (off: string[]): Text => (off.length === 0 ? 'all on' : ['all but ', listed(off)]);

/** Two menus' worth. A name that does not fit a menu's value stays on. */
function packMenus({ parlor }: Call): string[][] {
  const packs = packsOn(parlor.library.all()).filter((pack) => pack.length <= 100);
  return [packs.slice(0, MENU), packs.slice(MENU, 2 * MENU)];
}

const changePacks = (menu: number) =>
  change((on, { packsOff }, call) => {
    const shown = packMenus(call)[menu] ?? [];
    return {
      packsOff: [...packsOff.filter((pack) => !shown.includes(pack)), ...shown.filter((pack) => !on.includes(pack))],
    };
  });

export const gamesPage: SettingsPage = {
  title: 'Channels and games',
  show: ({ channels, gamesOff }) => ({
    text: lines(
      setting(
        'Games may run in',
        channels.length === 0 ? 'any channel' : [channelList(channels), ', threads included'],
      ),
      setting('Games', allBut(games.filter(({ name }) => gamesOff.includes(name)).map(({ title }) => title))),
    ),
    controls: [
      [{ id: 'channels', placeholder: 'Channels for games (none means any)', channels, min: 0, max: MENU }],
      switches(
        'games',
        'Games that are on',
        gamesOff,
        games.map(({ name, title }) => [name, title]),
      ),
    ],
  }),
  actions: {
    channels: change((channels) => ({ channels })),
    games: change((on) => ({ gamesOff: games.map(({ name }) => name).filter((name) => !on.includes(name)) })),
  },
};

const TIMERS: Choices = [30 * SECOND, MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 8 * HOUR, DAY].map((timer) => [
  timer,
  `${duration(timer)} a turn`,
]);

export const playPage: SettingsPage = {
  title: 'Timer and mode',
  show: ({ timer, mode }) => ({
    text: paragraphs(
      lines(setting('Timer', duration(timer)), setting('Mode', mode)),
      small('Whoever starts a game can still choose others.'),
    ),
    controls: [
      oneOf('timer', 'Default timer', timer, TIMERS),
      oneOf(
        'mode',
        'Default mode',
        mode,
        modes.map((name) => [name, name]),
      ),
    ],
  }),
  actions: {
    timer: change(([timer]) => ({ timer: Number(timer) })),
    mode: change(([mode]) => ({ mode })),
  },
};

const WRITERS = ['everyone', 'moderators', 'nobody'] as const;

export const storiesPage: SettingsPage = {
  title: 'Stories',
  show: ({ packsOff, writers, approval }, call) => ({
    text: lines(
      setting('Packs', allBut(packsOff)),
      setting('Who may add stories', writers),
      setting('Approval', approval ? ['a member’s story waits in ', code('/moderate pending')] : 'not needed'),
    ),
    controls: [
      ...packMenus(call).flatMap((packs, menu) =>
        packs.length > 0
          ? [
              switches(
                menu === 0 ? 'packs' : 'more-packs',
                'Packs that are on',
                packsOff,
                packs.map((pack) => [pack, pack]),
              ),
            ]
          : [],
      ),
      oneOf(
        'writers',
        'Who may add stories',
        writers,
        WRITERS.map((who) => [who, `Stories by ${who}`]),
      ),
      [
        approval
          ? { id: 'approval-off', label: 'Stop requiring approval' }
          : { id: 'approval-on', label: 'Require approval' },
      ],
    ],
  }),
  actions: {
    packs: changePacks(0),
    'more-packs': changePacks(1),
    writers: change(([who]) => ({ writers: WRITERS.find((writers) => writers === who) })),
    'approval-on': change(() => ({ approval: true })),
    'approval-off': change(() => ({ approval: false })),
  },
};

function wordList(typed = ''): string[] {
  const words = [...new Set(typed.split(/[,;\n]/).map((word) => squeeze(word).toLowerCase()))].filter((word) =>
    /[^\s\p{M}\p{C}]/u.test(word),
  );
  if (words.length > MOST_WORDS)
    throw new UserError(`That is ${words.length} words, and a list holds ${MOST_WORDS}. Nothing was changed.`);
  return words;
}

export const filterPage: SettingsPage = {
  title: 'Word filter',
  show: ({ filter, blockedWords, allowedWords }) => ({
    text: paragraphs(
      lines(
        setting('English swearing filter', onOff(filter)),
        setting('Blocked here', counted(blockedWords.length, 'word')),
        setting('Allowed here', counted(allowedWords.length, 'word')),
      ),
      small('Your blocked words count even while the filter is off.'),
    ),
    controls: [
      [
        { id: `filter-${onOff(!filter)}`, label: `Turn the filter ${onOff(!filter)}` },
        { id: 'edit-words', label: 'Edit blocked and allowed words' },
      ],
    ],
  }),
  actions: {
    'filter-on': change(() => ({ filter: true })),
    'filter-off': change(() => ({ filter: false })),
    async 'edit-words'(_, { parlor, server }) {
      const { blockedWords, allowedWords } = await houseRules(parlor.store, server);
      const field = (label: string, words: string[]) => ({
        label,
        hint: 'One a line, or with commas between them',
        value: words.join('\n'),
        max: 4000,
        long: true,
        optional: true,
      });
      return {
        form: {
          id: 'words',
          title: 'Word filter',
          fields: [field('Blocked words', blockedWords), field('Allowed words', allowedWords)],
        },
      };
    },
    words: change(([blocked, allowed]) => ({ blockedWords: wordList(blocked), allowedWords: wordList(allowed) })),
  },
};

const SPANS: Choices = [1, 7, 30, 90, 365, 1825].map((days) => [
  days,
  `Keep history for ${days < 365 ? counted(days, 'day') : counted(days / 365, 'year')}`,
]);

export const recordsPage: SettingsPage = {
  title: 'Reports and history',
  show: ({ reportChannel, historyDays }) => ({
    text: lines(
      setting(
        'Reports go to',
        joined([reportChannel !== null && { channel: reportChannel }, code('/moderate reports')], ' and '),
      ),
      setting('Finished stories are kept for', counted(historyDays, 'day')),
    ),
    controls: [
      [
        {
          id: 'reports',
          placeholder: 'Channel for reports',
          channels: reportChannel ? [reportChannel] : [],
          min: 0,
          max: 1,
        },
      ],
      oneOf('history', 'How long history is kept', historyDays, SPANS),
    ],
  }),
  actions: {
    reports: change(([channel]) => ({ reportChannel: channel ?? null })),
    history: change(([days]) => ({ historyDays: Number(days) })),
  },
};
