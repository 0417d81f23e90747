import { lines } from '../games/kit/text.js';
import { bars, summary } from '../games/words/report.js';
import type { Count } from '../games/words/tally.js';
import { offThread } from '../workers/pool.js';
import type countWords from '../workers/words.js';
import { type Call, type Command, slash } from './command.js';
import { BAR_WIDTH, replyAboutText, withTextOptions } from './words/given-text.js';

const TOP = { usual: 15, most: 50 };

export const wordsCommand: Command = {
  name: 'words',
  plays: true,
  definition: withTextOptions(slash('words', 'Count the words of some text or a file', { inDms: true }))
    .addIntegerOption((option) =>
      option
        .setName('top')
        .setDescription(`How many to show. Usually ${TOP.usual}`)
        .setMinValue(1)
        .setMaxValue(TOP.most),
    )
    .addBooleanOption((option) => option.setName('letters').setDescription('Count letters instead of words')),

  run(options, call) {
    const wish = { top: options.number('top') ?? TOP.usual, letters: options.boolean('letters') ?? false };
    return replyAboutText(options, async (text) => {
      const report = await offThread<typeof countWords>('words', { text, ...wish });
      const chart = bars(await Promise.all(report.top.map((row) => screened(row, call))), BAR_WIDTH);
      return {
        title: wish.letters ? 'OutgoingMessage counts' : 'Word counts',
        text: lines(summary(report), chart.length > 0 && { block: chart.join('\n') }),
      };
    });
  },
};

/** One word that the server's filter stops is no reason to refuse a whole book. */
async function screened({ word, count }: Count, { parlor, server }: Call): Promise<Count> {
  return { word: (await parlor.engine.screen(server, [word])) ? '[filtered]' : word, count };
}
