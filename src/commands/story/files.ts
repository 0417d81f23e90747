import { parse } from 'node:path';
import { downloadText } from '../../discord/download.js';
import { refuse } from '../../games/contract.js';
import type { Attachment } from '../../games/kit/message.js';
import { bold, code, counted, lines, paragraphs } from '../../games/kit/text.js';
import type { Story } from '../../games/madlib/story/model.js';
import { toHouseFormat } from '../../games/madlib/story/write.js';
import { readOffThread } from '../../stories/read-off-thread.js';
import { addStories, wordsIn } from '../../stories/server-stories.js';
import { limits } from '../../support/limits.js';
import { mapYielding } from '../../support/yielding.js';
import type { Call, Reply, Upload } from '../kit/index.js';
import { NO_BLANKS, problemsText, savedText } from './feedback.js';

const LISTED = 10;
/** What fits in one request to Discord. */
const MOST_FILES = 4;

/** The name of the file that holds a whole shelf. */
export const ALL_STORIES = 'stories';

/**
 * All of the file or none of it. A story takes the place of the caller's own with the same title, or of someone else's
 * if the file is still named as its export was. What it replaced comes back as a file.
 */
export async function importStories(call: Call, upload: Upload): Promise<Reply> {
  const text = await downloadText(upload);
  const { name } = parse(upload.filename);
  const { stories, errors, warnings } = await readOffThread({ file: upload.filename, text });
  if (errors.length > 0)
    return refuse(lines(['Nothing was imported from ', bold(upload.filename), '.'], problemsText(errors)));
  for (const story of stories) {
    const problem =
      story.blanks.length === 0 ? NO_BLANKS : (await call.parlor.engine.screen(call.server, [wordsIn(story)]))?.refusal;
    if (problem) return refuse(['Nothing was imported, because of ', bold(story.title), '. ', problem]);
  }
  const isExportOf = (id: string): boolean => [id, ALL_STORIES].some((exported) => name.startsWith(exported));
  const saved = await addStories(
    call,
    stories,
    (old, story) => old.title === story.title && (old.author === call.player.id || isExportOf(old.id)),
  );
  const replaced = saved.flatMap((story) => story.replaced ?? []);
  return {
    whisper: {
      title: `Imported ${counted(saved.length, 'story', 'stories')}`,
      text: paragraphs(
        lines(
          ...saved.slice(0, LISTED).map(savedText),
          saved.length > LISTED && ['The rest are in ', code('/madlib list'), '.'],
        ),
        warnings.length > 0 && lines({ heading: 'Worth a look' }, problemsText(warnings)),
      ),
      files: replaced.length > 0 ? await asFiles('before-import', replaced) : undefined,
      tone: 'done',
    },
  };
}

export async function exportStories(name: string, stories: Story[]): Promise<Reply> {
  const files = await asFiles(name, stories);
  if (!files) return refuse('That is more than one message can carry. Export the stories one at a time.');
  const text = [
    `${counted(stories.length, 'story', 'stories')} in the house format. `,
    code('/story import'),
    ' reads it back.',
  ];
  return { whisper: { text, files } };
}

/** As many files as it takes for each to be small enough to import again; nothing, if that is too many. */
async function asFiles(name: string, stories: Story[]): Promise<Attachment[] | undefined> {
  const files: { texts: string[]; bytes: number }[] = [];
  for (const text of await mapYielding(stories, toHouseFormat)) {
    const bytes = Buffer.byteLength(text) + 1;
    let file = files.at(-1);
    if (!file || file.bytes + bytes > limits.fileBytes) {
      file = { texts: [], bytes: 0 };
      files.push(file);
    }
    file.texts.push(text);
    file.bytes += bytes;
  }
  if (files.length > MOST_FILES) return undefined;
  return files.map(({ texts }, index) => ({
    name: `${name}${index > 0 ? `-${index + 1}` : ''}.txt`,
    content: texts.join('\n'),
  }));
}
