import { Command } from 'commander';
import { Terminal } from '../terminal/terminal.js';
import { playTwenty } from './twenty/dialogue.js';
import { SavedTree } from './twenty/saved-tree.js';

interface Options {
  tree?: string;
  keepTrying?: boolean;
}

export const command = new Command('twenty')
  .description('play Twenty Questions, and teach it new animals')
  .option('--tree <file>', 'a question tree to play and add to, in place of your own copy of the shipped one')
  .option('--keep-trying', 'with --tree: take "not sure" and "back", and try again after a wrong guess')
  .action(async ({ tree, keepTrying = tree === undefined }: Options) => {
    const saved = await SavedTree.open(tree);
    const articles = keepTrying || saved.format !== 'flagged';
    await Terminal.talk((terminal) => playTwenty(terminal, saved, { keepTrying, articles }));
  });
