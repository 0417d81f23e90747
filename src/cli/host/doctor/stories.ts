import { counted } from '../../../games/kit/text.js';
import { Library } from '../../../stories/library.js';
import { type Check, ok, problem } from './finding.js';

export const check: Check = {
  needs: ['STORIES_DIR'],
  async run({ storiesDir: folder }) {
    const problems: string[] = [];
    const library = await Library.open({ folder, onProblem: (message) => problems.push(message) });
    library.close();
    const stories = counted(library.all().length, 'story', 'stories');
    return [...problems.map(problem), ok(`${stories} can be played.`)];
  },
};
