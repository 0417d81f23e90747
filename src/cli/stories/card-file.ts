import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { FinishedStory } from '../../games/madlib/finished-story.js';
import { messageOf, UserError } from '../../support/errors.js';

const PNG = /\.png$/i;

/**
 * Checks `path` before anyone has typed a word, and gives a function that saves a story's card and returns its name.
 * Playing again loses no picture: after zoo.png come zoo-2.png and zoo-3.png.
 */
export async function cardSaver(path: string): Promise<(story: FinishedStory) => Promise<string>> {
  if (!PNG.test(path)) throw new UserError('A card is a PNG picture, so end its name in .png: --card story.png.');
  if ((await stat(path).catch(() => undefined))?.isDirectory())
    throw new UserError(`${path} is a folder. Name a file for the card.`);
  await access(`${dirname(path)}/`, constants.W_OK).catch(() => {
    throw new UserError(`Cannot save ${path}. Check that the folder ${dirname(path)} exists and can be written.`);
  });
  let saved = 0;
  return async (story) => {
    const { drawCard } = await import('../../stories/picture/card.js');
    saved += 1;
    const file = saved === 1 ? path : path.replace(PNG, `-${saved}$&`);
    await writeFile(file, drawCard(story)).catch((error: unknown) => {
      throw new UserError(`Cannot save ${file}: ${messageOf(error)}. Check the disk, or name another file.`);
    });
    return file;
  };
}
