import { filterSettings } from '../../engine/index.js';
import { changeSettings, readSettings } from '../../features/settings.js';
import { counted, lines, paragraphs, small } from '../../games/kit/text.js';
import { squeeze } from '../../games/kit/tidy.js';
import { UserError } from '../../support/errors.js';
import { button, form } from '../kit/index.js';
import { type RedrawAfter, type SettingsPage, setting } from './page.js';

const MOST_WORDS = 200;
const LIST = { hint: 'One a line, or with commas between them', max: 4000, long: true, optional: true };

function wordList(typed: string): string[] {
  const words = [...new Set(typed.split(/[,;\n]/).map((word) => squeeze(word).toLowerCase()))].filter((word) =>
    /[^\s\p{M}\p{C}]/u.test(word),
  );
  if (words.length > MOST_WORDS)
    throw new UserError(`That is ${words.length} words, and a list holds ${MOST_WORDS}. Nothing was changed.`);
  return words;
}

export function filterPage(redrawAfter: RedrawAfter): SettingsPage {
  const filterOn = button({
    id: 'filter-on',
    run: (call) => redrawAfter(call, changeSettings(call, filterSettings, { filter: true })),
  });
  const filterOff = button({
    id: 'filter-off',
    run: (call) => redrawAfter(call, changeSettings(call, filterSettings, { filter: false })),
  });
  const wordsForm = form({
    id: 'words',
    title: 'Word filter',
    fields: { blocked: { label: 'Blocked words', ...LIST }, allowed: { label: 'Allowed words', ...LIST } },
    run(call, { blocked, allowed }) {
      const lists = { blockedWords: wordList(blocked), allowedWords: wordList(allowed) };
      return redrawAfter(call, changeSettings(call, filterSettings, lists));
    },
  });
  const editWords = button({
    id: 'edit-words',
    async run(call) {
      const { blockedWords, allowedWords } = await readSettings(call, filterSettings);
      return wordsForm.open({ blocked: blockedWords.join('\n'), allowed: allowedWords.join('\n') });
    },
  });
  return {
    title: 'Word filter',
    controls: [filterOn, filterOff, wordsForm, editWords],
    async show(call) {
      const { filter, blockedWords, allowedWords } = await readSettings(call, filterSettings);
      return {
        text: paragraphs(
          lines(
            setting('English swearing filter', filter ? 'on' : 'off'),
            setting('Blocked here', counted(blockedWords.length, 'word')),
            setting('Allowed here', counted(allowedWords.length, 'word')),
          ),
          small('Your blocked words count even while the filter is off.'),
          small('Do not count on AutoMod to screen what I post. Copy its words into the blocked list.'),
        ),
        controls: [
          [
            filter
              ? { id: filterOff.id(), label: 'Turn the filter off' }
              : { id: filterOn.id(), label: 'Turn the filter on' },
            { id: editWords.id(), label: 'Edit blocked and allowed words' },
          ],
        ],
      };
    },
  };
}
