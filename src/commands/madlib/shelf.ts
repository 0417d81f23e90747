import type { Suggestion } from '../../discord/responder.js';
import { type Refusal, refuse } from '../../games/contract.js';
import { bold, code, counted, listed, shortened } from '../../games/kit/text.js';
import { nearest, type Shelved } from '../../games/madlib/shelf.js';
import type { Tale } from '../../games/madlib/state.js';
import { listServerStories, readServerStories, type StoryListing } from '../../store/queries/server-stories.js';
import type { Call } from '../command.js';
import { houseRules } from '../house-rules.js';
import { storyOf } from '../../stories/server-stories.js';

const OWN_PACK = 'this server';

type Where = Pick<Call, 'parlor' | 'server'>;

export interface ShelfStory extends Shelved {
  /** Set on a server's own stories. */
  author?: string;
  /** Nothing, if it has just been removed. */
  open(): Promise<Tale | undefined>;
}

/** The stories that a server can play: its own, then the library's packs that it has on. */
export async function shelfOf(where: Where): Promise<ShelfStory[]> {
  const { store, library } = where.parlor;
  const own = (await listServerStories(store, where))
    .filter(({ approved }) => approved)
    .map((listing) => ownStory(where, listing));
  const { packsOff } = await houseRules(store, where.server);
  const taken = new Set(own.map(({ id }) => id));
  const shared = library.all().filter(({ id, pack }) => !packsOff.includes(pack) && !taken.has(id));
  return [
    ...own,
    ...shared.map(({ id, pack, story }) => ({ id, pack, story, open: async () => ({ source: id, story }) })),
  ];
}

export function ownStory(
  { parlor, server }: Where,
  { id, title, tags, blanks, author, approved }: StoryListing,
): ShelfStory {
  return {
    id,
    pack: OWN_PACK,
    author,
    story: { title, tags: tags.split(','), blanks: { length: blanks } },
    async open() {
      const [row] = await readServerStories(parlor.store, server, [id]);
      return row?.approved === approved ? { source: id, story: storyOf(row), author } : undefined;
    },
  };
}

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
