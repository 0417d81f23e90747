import type { GameEvent } from '../../games/contract.js';
import { digits } from '../../games/digits/game.js';
import { hiddenSpots, type Level } from '../../games/digits/make.js';
import { stacked } from '../../games/digits/puzzle.js';
import { type Digits, triesLeft } from '../../games/digits/state.js';
import { ANSWER } from '../../games/digits/views.js';
import { plain } from '../../games/kit/text.js';
import { choose, showRefusal, Terminal, tabletop, you } from '../terminal/terminal.js';

export function playDigits(level: Level): Promise<void> {
  return Terminal.talk(async (terminal) => {
    const table = tabletop(digits);
    table.start({ host: you, options: { level } });
    terminal.say('Type the whole equation with each ? filled in, or "hint", or "give up".');
    while (!table.over) {
      terminal.say(`\n${stacked(table.state.puzzle)}\n`);
      const outcome = table.play(eventOf(await terminal.ask('Your answer: '), table.state));
      showRefusal(outcome);
      if ('state' in outcome && outcome.reply) terminal.say(plain(outcome.reply));
      if (triesLeft(table.state, you.id) === 0) table.play(choose('reveal'));
    }
    terminal.say(`\n${plain(table.view.text ?? '')}`);
  });
}

function eventOf(typed: string, { puzzle }: Digits): GameEvent {
  if (/^h(int)?$/i.test(typed)) return choose(`hint:${hiddenSpots(puzzle).length}`);
  if (/^(give up|q(uit)?)$/i.test(typed)) return choose('reveal');
  return { type: 'words', form: ANSWER, player: you, words: typed.match(/\d[\d,]*/g) ?? [] };
}
