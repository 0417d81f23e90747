import { type Refusal, refuse } from '../../games/contract.js';
import { bold, code, counted, listed, shortened } from '../../games/kit/text.js';
import { nearest, type Shelved } from '../../games/madlib/shelf.js';
import type { Suggestion } from '../kit/index.js';

export function suggestionFor({ id, story }: Shelved): Suggestion {
  return { name: `${shortened(story.title, 50)} (${id}) · ${counted(story.blanks.length, 'blank')}`, value: id };
}

export function unknownStory(shelf: Shelved[], name: string): Refusal {
  const guesses = nearest(shelf, name).map(({ id, story }) => [code(id), ` (${story.title})`]);
  const hint = guesses.length > 0 ? ['Did you mean ', listed(guesses, 'or'), '? '] : '';
  return refuse([
    'I have no story called ',
    bold(shortened(name.trim(), 100)),
    '. ',
    hint,
    code('/madlib list'),
    ' shows them all.',
  ]);
}
