import { refuse } from '../../games/contract.js';
import { bold, shortened } from '../../games/kit/text.js';
import { latestTitles, pastStory, removePastStory } from '../../stories/history.js';
import { type Call, option, required, type Suggestion, subcommand } from '../kit/index.js';

export const remove = subcommand({
  description: 'Remove a finished story from the history and its channel',
  options: { story: required(option.text('Which story', { maxLength: 100, suggest })) },
  async run(call, given) {
    const story = await pastStory(call, given.story);
    if (!story) return refuse('That story is not in this channel’s history. Try again where it was played.');
    await removePastStory(call, story);
    const { title, channel } = story;
    return {
      whisper: { text: [bold(title), ' is removed from the history, and I am deleting it from ', { channel }, '.'] },
    };
  },
});

async function suggest(call: Call, typed: string): Promise<Suggestion[]> {
  const stories = (await latestTitles(call)).filter(({ title }) =>
    title.toLowerCase().includes(typed.trim().toLowerCase()),
  );
  const when = (time: number): string => new Date(time).toISOString().slice(0, 16).replace('T', ' ');
  return stories.map(({ id, title, toldAt }) => ({ name: `${shortened(title, 70)} · ${when(toldAt)} UTC`, value: id }));
}
