import { existsSync } from 'node:fs';
import { access, constants, mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { shippedContent } from '../../../files/content.js';
import { readTextFile } from '../../../files/text.js';
import { type Format, readTree, type TreeFile, writeTree } from '../../../games/twenty/file.js';
import { importOf } from '../../../games/twenty/knowledge.js';
import { Tree } from '../../../games/twenty/tree.js';
import { messageOf, UserError } from '../../../support/errors.js';

/** Room for a tree of the most nodes, saved as UTF-16. */
const MOST_BYTES = 32 * 1024 * 1024;

/** A tree file, held as the knowledge that the game plays from. */
export class SavedTree {
  readonly knowledge = new Map<string, unknown>();
  #file: TreeFile = { format: 'flagged', lineEnd: '\n', outline: [] };
  #text: string | undefined;
  #edition = 0;

  private constructor(
    private readonly path: string,
    /** Until this file exists, the shipped tree stands in for it. */
    private readonly isDefault: boolean,
  ) {}

  /** With no `path`, the one in the user's data folder. */
  static async open(path?: string): Promise<SavedTree> {
    const saved = new SavedTree(
      path ?? join(envPaths('parlor', { suffix: '' }).data, 'twenty.txt'),
      path === undefined,
    );
    await saved.refresh();
    return saved;
  }

  get format(): Format {
    return this.#file.format;
  }

  get tree(): Tree {
    return new Tree({ content: shippedContent, recall: (key) => this.knowledge.get(key) });
  }

  /** Takes in whatever an editor or another game has saved since the file was last read. */
  async refresh(): Promise<void> {
    if (this.isDefault && !existsSync(this.path)) return;
    const text = await readTextFile(this.path, MOST_BYTES);
    if (text === this.#text) return;
    this.#file = readTree(text, this.path);
    this.#text = text;
    this.knowledge.clear();
    for (const { key, value } of importOf(this.#file.outline, this.format, String(++this.#edition)))
      this.knowledge.set(key, value);
  }

  async save(): Promise<void> {
    const text = writeTree(this.tree.nodes(), this.#file);
    const { default: writeAtomically } = await import('write-file-atomic');
    try {
      // A rename would replace even a file that is read-only.
      if (existsSync(this.path)) await access(this.path, constants.W_OK);
      else await mkdir(dirname(this.path), { recursive: true });
      await writeAtomically(this.path, text);
    } catch (error) {
      throw new UserError(
        `Cannot save the lesson, so ${this.path} is as it was. Check that it and its folder can be written. (${messageOf(error)})`,
      );
    }
  }
}
