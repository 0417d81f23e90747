import { refuse, refuseForGood } from '../games/contract.js';
import { bold, code, counted } from '../games/kit/text.js';
import { matching, named, unknownStory } from '../games/madlib/shelf.js';
import type { Tale } from '../games/madlib/state.js';
import { toHouseFormat } from '../games/madlib/story/write.js';
import { mayChange, type OwnStory, readOwnStories, removeOwnStory, storyOf } from '../stories/server-stories.js';
import { visibleTo } from '../stories/shelf.js';
import { mapYielding } from '../support/yielding.js';
import { type Call, command, type Option, option, type Reply, required, subcommand } from './kit/index.js';
import { suggestionFor } from './madlib/shelf.js';
import { ALL_STORIES, exportStories, importStories } from './story/files.js';
import { sourceOf } from './story/source.js';
import { draftControls, openEditor, WRITER } from './story/writing.js';

const NOT_YOURS = refuseForGood('Only its author or a moderator can change that story.');

const NOT_OWN = refuse([
  'That story is not this server’s own. To make your own version, use ',
  code('/story export'),
  ' and ',
  code('/story import'),
  '.',
]);

function storyOption(isOffered: (call: Call, author?: string) => boolean): Option<string | undefined> {
  return option.text('Which story', {
    maxLength: 100,
    async suggest(call, typed) {
      const offered = (await visibleTo(call)).filter(({ author }) => isOffered(call, author));
      return matching(offered, typed).map(suggestionFor);
    },
  });
}

const anyStory = storyOption(() => true);
const theirStory = required(storyOption((call, author) => author !== undefined && mayChange(call, { author })));

export const story = command({
  name: 'story',
  description: 'This server’s own stories',
  subcommands: {
    add: subcommand({ description: 'Write a story for this server', needs: WRITER, run: (call) => openEditor(call) }),
    import: subcommand({
      description: 'Add the stories in a file',
      needs: WRITER,
      options: { file: required(option.file('A story file, in any format')) },
      run: (call, { file }) => ({ shown: 'private', later: () => importStories(call, file) }),
    }),
    edit: subcommand({
      description: 'Change one of your stories',
      needs: WRITER,
      options: { story: theirStory },
      run: (call, { story }) => withTheirs(call, story, (own) => openEditor(call, own)),
    }),
    remove: subcommand({
      description: 'Remove one of your stories',
      options: { story: theirStory },
      run: (call, { story }) => withTheirs(call, story, (own) => remove(call, own)),
    }),
    show: subcommand({
      description: 'See how a story is written',
      options: { story: required(anyStory) },
      run: (call, { story }) => withNamed(call, story, show),
    }),
    export: subcommand({
      description: 'Get a story as a file, or all of this server’s',
      options: { story: anyStory },
      run: (call, { story }) =>
        story === undefined
          ? { shown: 'private', later: () => exportAll(call) }
          : withNamed(call, story, (tale) => exportStories(tale.source, [tale.story])),
    }),
  },
  controls: draftControls,
});

async function withNamed(call: Call, name: string, handle: (tale: Tale) => Promise<Reply> | Reply): Promise<Reply> {
  const shelf = await visibleTo(call);
  const tale = await named(shelf, name.trim())?.open();
  return tale ? handle(tale) : unknownStory(shelf, name);
}

function withTheirs(call: Call, name: string, handle: (own: OwnStory) => Promise<Reply>): Promise<Reply> {
  return withNamed(call, name, async ({ source }) => {
    const [own] = await readOwnStories(call, [source]);
    if (!own) return NOT_OWN;
    return mayChange(call, own) ? handle(own) : NOT_YOURS;
  });
}

function show({ source, story, author }: Tale): Reply {
  const lead = author && ['By ', { member: author }];
  return {
    whisper: { lead, title: story.title, ...sourceOf(source, story), footer: counted(story.blanks.length, 'blank') },
  };
}

/** The story comes back as a file, so that a slip loses nothing. */
async function remove(call: Call, own: OwnStory): Promise<Reply> {
  await removeOwnStory(call, own.id);
  const text = [
    'Removed ',
    bold(own.title),
    '. If you change your mind, give this file to ',
    code('/story import'),
    '.',
  ];
  return { whisper: { text, files: [{ name: `${own.id}.txt`, content: toHouseFormat(storyOf(own)) }] } };
}

async function exportAll(call: Call): Promise<Reply> {
  const ids = (await visibleTo(call)).flatMap(({ id, author }) => (author === undefined ? [] : id));
  if (ids.length === 0)
    return refuse(['This server has no stories of its own yet. Write one with ', code('/story add'), '.']);
  return exportStories(ALL_STORIES, await mapYielding(await readOwnStories(call, ids), storyOf));
}
