import type { ShownProblem } from '../games/kit/problem.js';
import type { Story } from '../games/madlib/story/model.js';
import { mapYielding } from '../support/yielding.js';
import { offThread } from '../workers/pool.js';
import type read from '../workers/stories.js';
import type { StoryFile } from '../workers/stories.js';

export async function readOffThread(
  file: StoryFile,
): Promise<{ stories: Story[]; errors: ShownProblem[]; warnings: ShownProblem[] }> {
  const { stories, ...problems } = await offThread<typeof read>('stories', file);
  return { stories: await mapYielding(stories, (story) => JSON.parse(story) as Story), ...problems };
}
