import { randomInt } from 'node:crypto';
import { shippedContent } from '../../files/content.js';
import { refuse } from '../../games/contract.js';
import type { Button, Message } from '../../games/kit/message.js';
import { SEEDS, seeded } from '../../games/kit/random.js';
import { code, counted, lines, paragraphs, type Text } from '../../games/kit/text.js';
import { squeeze } from '../../games/kit/tidy.js';
import { piecesOf, textOf } from '../../games/madlib/finished-story.js';
import { wordFor } from '../../games/madlib/script.js';
import { LONGEST_LABEL } from '../../games/madlib/story/assemble.js';
import { listOf } from '../../games/madlib/story/formats/header.js';
import type { Story } from '../../games/madlib/story/model.js';
import { readStories } from '../../games/madlib/story/read.js';
import { toHouseFormat } from '../../games/madlib/story/write.js';
import { findDraft, removeDraft, saveDraft } from '../../store/queries/server-stories.js';
import type { DraftRow, ServerStoryRow } from '../../store/schema.js';
import type { Call, Click, Reply } from '../command.js';
import { NO_BLANKS, problemsText, savedText } from './feedback.js';
import { admitWriter, saveStories, storyOf, versionOf, wordsIn } from '../../stories/server-stories.js';

/** The most that a form's field holds. */
const FORM_LENGTH = 4000;

const UNSAVED = 'Your unsaved draft';

type Writing = Pick<DraftRow, 'title' | 'tags' | 'text'>;

/** A person has one draft of a new story in each server, and one of each story that they are editing. */
const draftId = ({ server, player }: Call, replaces: string): string => `${server}:${player.id}:${replaces}`;

/** Opens the form: on the caller's unsaved draft if there is one, or else on the story to edit. */
export async function openEditor(call: Call, row?: ServerStoryRow): Promise<Reply> {
  const replaces = row?.id ?? '';
  const draft = await findDraft(call.parlor.store, draftId(call, replaces));
  if (draft) return editor(UNSAVED, replaces, draft);
  const writing = row && writingOf(storyOf(row));
  if (writing && writing.text.length > FORM_LENGTH) {
    return refuse([
      'That story is too long for a form. Get it with ',
      code('/story export'),
      ', change the file, and bring it back with ',
      code('/story import'),
      '.',
    ]);
  }
  return editor(row ? 'Edit a story' : 'Write a story', replaces, writing);
}

function editor(title: string, replaces: string, writing?: Writing): Reply {
  const hint = 'Blanks go in braces: I saw a/an {animal #pet}. The {#pet} ate my {plural noun}.';
  const fields = [
    { label: 'Title', value: writing?.title, max: LONGEST_LABEL },
    { label: 'Story', hint, value: writing?.text, max: FORM_LENGTH, long: true },
    {
      label: 'Tags',
      hint: 'Words to find it by, with commas between them',
      value: writing?.tags,
      max: 400,
      optional: true,
    },
  ];
  return { form: { id: `write:${replaces}`, title, fields } };
}

/** The form has fields for the title and the tags, so the header stays only if it says something else too. */
function writingOf(story: Story): Writing {
  const file = toHouseFormat({ ...story, title: 'untitled', tags: [] });
  return {
    title: story.title,
    tags: story.tags.join(', ').slice(0, 400),
    text: file.replace('---\ntitle: untitled\n---\n', '').trimEnd(),
  };
}

export async function pressDraft(
  call: Call,
  { path: [action, replaces = '', version], values }: Click,
): Promise<Reply> {
  const { store, engine } = call.parlor;
  const id = draftId(call, replaces);
  if (action === 'write') {
    const [title = '', text = '', tags = ''] = values;
    const draft = {
      id,
      server: call.server,
      author: call.player.id,
      replaces,
      title,
      tags,
      text,
      savedAt: engine.services.clock.now(),
    };
    await store.transact((tx) => saveDraft(tx, draft));
    return { whisper: await review(call, draft) };
  }
  const draft = await findDraft(store, id);
  if (!draft) return refuse('That draft has been saved or discarded.');
  if (action === 'mend') return editor(UNSAVED, replaces, draft);
  if (version !== draftVersion(draft)) return refuse('You have changed that draft since. Use its newest preview.');
  if (action === 'save') return save(call, draft);
  await store.transact((tx) => removeDraft(tx, id));
  return { replace: { text: 'The draft is discarded.' } };
}

const draftVersion = ({ title, tags, text }: Writing): string => versionOf([title, tags, text].join('\n'));

async function check(
  call: Call,
  { title, tags, text }: Writing,
): Promise<{ story: Story; slips?: Text } | { problem: Text }> {
  const { stories, errors, warnings } = readStories(text, { name: title });
  const [read] = stories;
  if (errors.length > 0 || !read) return { problem: problemsText(errors, text) };
  if (stories.length > 1)
    return { problem: ['That holds several stories. Bring them in a file, with ', code('/story import'), '.'] };
  if (read.blanks.length === 0) return { problem: NO_BLANKS };
  const story = {
    ...read,
    title: squeeze(title) || read.title || 'Untitled',
    tags: tags.trim() ? listOf(tags) : read.tags,
  };
  const refusal = (await admitWriter(call)) ?? (await call.parlor.engine.screen(call.server, [wordsIn(story)]));
  return refusal
    ? { problem: refusal.refusal }
    : { story, slips: warnings.length > 0 ? problemsText(warnings, text) : undefined };
}

/** A preview filled with sample words, or what is wrong. Either way the draft can be opened again. */
async function review(call: Call, draft: DraftRow): Promise<Message> {
  const button = (action: string, label: string, style?: Button['style']): Button => ({
    id: `${action}:${draft.replaces}:${draftVersion(draft)}`,
    label,
    style,
  });
  const checked = await check(call, draft);
  if ('problem' in checked) {
    const text = paragraphs(checked.problem, 'Your text is safe. Press Edit to mend it.');
    return {
      title: 'Not ready yet',
      text,
      controls: [[button('mend', 'Edit', 'primary'), button('discard', 'Discard')]],
      tone: 'waiting',
    };
  }
  const { story, slips } = checked;
  const context = {
    content: shippedContent,
    random: seeded(randomInt(SEEDS)),
    allows: await call.parlor.engine.allowedIn(call.server),
  };
  const fillings = story.blanks.map((blank) => ({ text: wordFor(blank, context), by: [] }));
  return {
    title: `Preview: ${story.title}`,
    text: paragraphs(
      textOf(piecesOf({ story, fillings, polish: true }), fillings),
      slips && lines({ heading: 'Worth a look' }, slips),
    ),
    footer: `${counted(story.blanks.length, 'blank')}, filled with sample words · not saved yet`,
    controls: [[button('save', 'Save', 'success'), button('mend', 'Edit'), button('discard', 'Discard')]],
  };
}

async function save(call: Call, draft: DraftRow): Promise<Reply> {
  const checked = await check(call, draft);
  if ('problem' in checked) return refuse(checked.problem);
  const saved = await call.parlor.store.transact(async (tx) => {
    // A second press of Save finds the draft gone.
    const wasThere = await removeDraft(tx, draft.id);
    return wasThere ? saveStories(tx, call, [checked.story], ({ id }) => id === draft.replaces) : [];
  });
  return saved.length > 0 ? { replace: { text: saved.map(savedText) } } : refuse('That draft has been saved already.');
}
