import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { unreadable } from '../files/text.js';
import { codeOf } from '../support/errors.js';

export interface StoryFile {
  file: string;
  /** Differs whenever the file has changed. */
  version: string;
}

/** Hidden files, notes about the folder, and what editors and file managers leave behind. */
const NOT_A_STORY = /^[.~#]|~$|\.(?:bak|orig|swp|tmp|db|ini)$|^(?:readme|licen[cs]e)(?:\.|$)|^__MACOSX$/i;

/** The files in a folder and its subfolders, in name order. Links are followed, and each folder is read once. */
export async function storyFilesIn(folder: string, onProblem: (message: string) => void): Promise<StoryFile[]> {
  const files: StoryFile[] = [];
  const visited = new Set<string>();
  const visit = async (path: string): Promise<void> => {
    try {
      const found = await stat(path);
      if (found.isFile()) files.push({ file: path, version: `${found.size} ${found.mtimeMs} ${found.ctimeMs}` });
      const real = found.isDirectory() ? await realpath(path) : undefined;
      if (real === undefined || visited.has(real)) return;
      visited.add(real);
      for (const name of (await readdir(path)).sort()) if (!NOT_A_STORY.test(name)) await visit(join(path, name));
    } catch (error) {
      // A file that was deleted a moment ago is no problem.
      if (codeOf(error) !== 'ENOENT') onProblem(unreadable(path, error).message);
      else if (path === folder) onProblem(`Cannot find the folder ${folder}. Create it, or correct STORIES_DIR.`);
    }
  };
  await visit(folder);
  return files;
}
