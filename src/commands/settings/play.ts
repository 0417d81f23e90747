import { z } from 'zod';
import { changeSettings, readSettings } from '../../features/settings.js';
import { lines, paragraphs, small } from '../../games/kit/text.js';
import { TIMERS } from '../../games/kit/timer.js';
import { modes } from '../../games/madlib/state.js';
import { duration } from '../../support/time.js';
import { menu, wholeNumber } from '../kit/index.js';
import { modeSettings } from '../madlib/start.js';
import { timerSettings } from '../timer.js';
import { type Choices, oneOf, type RedrawAfter, type SettingsPage, setting } from './page.js';

const TIMER_CHOICES: Choices = TIMERS.map((timer) => [timer, `${duration(timer)} a turn`]);

const MODES: Choices = modes.map((name) => [name, name]);

export function playPage(redrawAfter: RedrawAfter): SettingsPage {
  const pickTimer = menu({
    id: 'timer',
    value: wholeNumber,
    run: (call, { picked }) => redrawAfter(call, changeSettings(call, timerSettings, { timer: picked })),
  });
  const pickMode = menu({
    id: 'mode',
    value: z.enum(modes),
    run: (call, { picked }) => redrawAfter(call, changeSettings(call, modeSettings, { mode: picked })),
  });
  return {
    title: 'Timer and mode',
    controls: [pickTimer, pickMode],
    async show(call) {
      const { timer } = await readSettings(call, timerSettings);
      const { mode } = await readSettings(call, modeSettings);
      return {
        text: paragraphs(
          lines(setting('Timer', duration(timer)), setting('Mode', mode)),
          small('Whoever starts a game can still choose others.'),
        ),
        controls: [
          oneOf(pickTimer.id(), 'Default timer', timer, TIMER_CHOICES),
          oneOf(pickMode.id(), 'Default mode', mode, MODES),
        ],
      };
    },
  };
}
