import { capitalise, ing, past, plural, splitClosingMark, title, upper } from '../../kit/english.js';
import { ERASED } from '../../kit/text.js';
import {
  isMeasured,
  keepsArticle,
  withArticles,
  withLastArticleOpen,
  withoutArticle,
  withoutLastArticle,
} from './fit/articles.js';
import { startsSentence, withCapitals } from './fit/capitals.js';
import { inForm } from './fit/form.js';
import { withOneMark, withoutQuotes } from './fit/marks.js';
import { isOpened } from './fit/opening.js';
import { type Place, placesIn } from './fit/place.js';
import type { Change, Story } from './model.js';

/** A stretch of the finished story. With `blank`, it is the answer to that blank. */
export interface Piece {
  text: string;
  blank?: number;
}

/** One use of an answer, between the stretches of the story that fitting may touch. */
type Joint = [before: string, answer: string, after: string];

const changers = { plural, past, ing, upper, title };

/** Puts the answers in, as text that is never read again. With `polish`, each use of one is fitted to its place. */
export function fillStory(story: Story, answers: readonly string[], { polish }: { polish: boolean }): Piece[] {
  const pieces = story.parts.map((part): Piece => {
    if (typeof part === 'string') return { text: part };
    const typed = answers[part.blank] ?? '';
    return { text: polish ? typed : changed(typed, part.changes ?? []), blank: part.blank };
  });
  if (!polish) return pieces;

  const storyAt = (index: number): Piece => {
    const piece = pieces[index];
    return piece && piece.blank === undefined ? piece : { text: '' };
  };
  for (const [index, place] of placesIn(story).entries()) {
    const [before, answer, after] = [storyAt(index - 1), pieces[index], storyAt(index + 1)];
    if (place && answer) [before.text, answer.text, after.text] = fitted([before.text, answer.text, after.text], place);
  }
  return pieces
    .map((piece, index) =>
      piece.blank === undefined ? { text: withArticles(piece.text, pieces[index + 1]?.text ?? '') } : piece,
    )
    .filter(({ text, blank }) => text || blank !== undefined);
}

function changed(words: string, changes: Change[]): string {
  return changes.reduce((text, change) => changers[change](text), words);
}

function fitted([before, typed, after]: Joint, place: Place): Joint {
  // A placeholder, an emoji or a row of marks has nothing to fit.
  if (typed === ERASED || !/[\p{L}\p{N}]/u.test(typed)) return [before, typed, after];
  const closed = splitClosingMark(withoutQuotes(typed, place));
  const opened = isOpened(place) || isMeasured(closed.words, place);
  const cased = withCapitals(closed.words, place, opened);
  const bare = opened && !keepsArticle(closed.words, place) ? withoutArticle(cased) : cased;
  const formed = changed(inForm(bare, place), place.changes);
  const words = startsSentence(place) ? capitalise(formed) : formed;
  const lead = bare === cased ? withoutLastArticle(before, words) : withLastArticleOpen(before);
  return [lead, ...withOneMark({ ...closed, words }, after, place)];
}
