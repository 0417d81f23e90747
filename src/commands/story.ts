import type { SlashCommandStringOption } from 'discord.js';
import { refuse } from '../games/contract.js';
import { bold, code, counted } from '../games/kit/text.js';
import { matching, named } from '../games/madlib/shelf.js';
import type { Story } from '../games/madlib/story/model.js';
import { toHouseFormat } from '../games/madlib/story/write.js';
import { listServerStories, readServerStories, removeServerStory } from '../store/queries/server-stories.js';
import type { ServerStoryRow } from '../store/schema.js';
import { type Call, type Command, type Reply, slash } from './command.js';
import { ownStory, type ShelfStory, shelfOf, suggestionFor, unknownStory } from './madlib/shelf.js';
import { ALL_STORIES, exportStories, importStories } from './story/files.js';
import { admitWriter, mayChange, storyOf } from '../stories/server-stories.js';
import { openEditor, pressDraft } from './story/writing.js';

const which = (required: boolean) => (option: SlashCommandStringOption) =>
  option.setName('story').setDescription('Which story').setRequired(required).setAutocomplete(true).setMaxLength(100);

const NOT_YOURS = refuse('Only its author or a moderator can change that story.');

export const story: Command = {
  name: 'story',
  definition: slash('story', 'This server’s own stories')
    .addSubcommand((command) => command.setName('add').setDescription('Write a story for this server'))
    .addSubcommand((command) =>
      command
        .setName('import')
        .setDescription('Add the stories in a file')
        .addAttachmentOption((file) =>
          file.setName('file').setDescription('A story file, in any format').setRequired(true),
        ),
    )
    .addSubcommand((command) =>
      command.setName('edit').setDescription('Change one of your stories').addStringOption(which(true)),
    )
    .addSubcommand((command) =>
      command.setName('remove').setDescription('Remove one of your stories').addStringOption(which(true)),
    )
    .addSubcommand((command) =>
      command.setName('show').setDescription('See how a story is written').addStringOption(which(true)),
    )
    .addSubcommand((command) =>
      command
        .setName('export')
        .setDescription('Get a story as a file, or all of this server’s')
        .addStringOption(which(false)),
    ),

  async run(options, call) {
    const { subcommand } = options;
    const refusal = ['add', 'import', 'edit'].includes(subcommand ?? '') && (await admitWriter(call));
    if (refusal) return refusal;
    const upload = options.upload('file');
    if (upload) return { shown: 'private', later: () => importStories(call, upload) };
    if (subcommand === 'add') return openEditor(call);
    const name = options.string('story');
    if (name === undefined) return { shown: 'private', later: () => exportAll(call) };
    const shelf = await visibleTo(call);
    const entry = named(shelf, name.trim());
    const tale = await entry?.open();
    if (!entry || !tale) return unknownStory(shelf, name);
    if (subcommand === 'export') return exportStories(entry.id, [tale.story]);
    return subcommand === 'show' ? show(tale.story, tale.author) : change(call, entry.id, subcommand === 'edit');
  },

  async suggest({ subcommand, focused }, call) {
    const shelf = await visibleTo(call);
    const changing = subcommand === 'edit' || subcommand === 'remove';
    const offered = changing
      ? shelf.filter(({ author }) => author !== undefined && mayChange(call, { author }))
      : shelf;
    return matching(offered, focused.typed).map(suggestionFor);
  },

  press: (click, call) => pressDraft(call, click),
};

/** What can be played, and what awaits approval if the caller wrote it or moderates. */
async function visibleTo(call: Call): Promise<ShelfStory[]> {
  const listings = await listServerStories(call.parlor.store, call);
  const waiting = listings.filter((listing) => !listing.approved && mayChange(call, listing));
  return [...waiting.map((listing) => ownStory(call, listing)), ...(await shelfOf(call))];
}

function show(shown: Story, author: string | undefined): Reply {
  const lead = author && ['By ', { member: author }];
  return {
    whisper: { lead, title: shown.title, text: toHouseFormat(shown), footer: counted(shown.blanks.length, 'blank') },
  };
}

async function change(call: Call, id: string, editing: boolean): Promise<Reply> {
  const [row] = await readServerStories(call.parlor.store, call.server, [id]);
  if (!row)
    return refuse([
      'That story is not this server’s own. To make your own version, use ',
      code('/story export'),
      ' and ',
      code('/story import'),
      '.',
    ]);
  if (!mayChange(call, row)) return NOT_YOURS;
  return editing ? openEditor(call, row) : remove(call, row);
}

/** The story comes back as a file, so that a slip loses nothing. */
async function remove({ parlor, server }: Call, row: ServerStoryRow): Promise<Reply> {
  await parlor.store.transact((tx) => removeServerStory(tx, server, row.id));
  const text = [
    'Removed ',
    bold(row.title),
    '. If you change your mind, give this file to ',
    code('/story import'),
    '.',
  ];
  return { whisper: { text, files: [{ name: `${row.id}.txt`, content: toHouseFormat(storyOf(row)) }] } };
}

async function exportAll(call: Call): Promise<Reply> {
  const ids = (await visibleTo(call)).flatMap(({ id, author }) => (author === undefined ? [] : id));
  if (ids.length === 0)
    return refuse(['This server has no stories of its own yet. Write one with ', code('/story add'), '.']);
  return exportStories(ALL_STORIES, (await readServerStories(call.parlor.store, call.server, ids)).map(storyOf));
}
