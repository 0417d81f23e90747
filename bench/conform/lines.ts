import { nameOf, type Runnable } from '../../src/practice/discord/people/command-line.js';
import type { CommandOption } from '../../src/practice/discord/rules/commands.js';
import { Option } from '../../src/practice/discord/rules/kinds.js';
import type { Upload } from '../../src/practice/discord/state/files.js';

export const STORY = 'We packed {food}, some {noun} and the {animal}.';
export const storyFile = (title: string): Upload => ({
  name: `${title}.txt`,
  data: `---\ntitle: ${title}\n---\n${STORY}\n`,
});

/** For text options, by name. Every server of the tour has a story called Picnic. */
const TEXTS: Record<string, string> = { story: 'picnic', puzzle: '1? + ?2 = 46' };
const MOST_CHOICES = 3;

export interface Line {
  text: string;
  files: Upload[];
}

function valuesOf({ type, name, choices, min_value }: CommandOption): unknown[] {
  if (choices?.length) return choices.slice(0, MOST_CHOICES).map(({ value }) => value);
  switch (type) {
    case Option.string:
      return [TEXTS[name] ?? 'the otter packed a picnic'];
    case Option.boolean:
      return [true];
    case Option.integer:
    case Option.number:
      return [min_value ?? 1];
    case Option.channel:
      return ['#games'];
    case Option.role:
      return ['@everyone'];
    default:
      return ['@Ben'];
  }
}

/** Ways to run a command: with its required options alone, and then with each of the others. */
export function linesOf(runnable: Runnable): Line[] {
  const withOption = ({ text, files }: Line, option: CommandOption): Line[] =>
    option.type === Option.attachment
      ? [{ text, files: [...files, storyFile('Outing')] }]
      : valuesOf(option).map((value) => ({ text: `${text} ${option.name}:${value}`, files }));
  const bare = runnable.options
    .filter(({ required }) => required)
    .reduce<Line>((line, option) => withOption(line, option)[0] ?? line, { text: nameOf(runnable), files: [] });
  return [bare, ...runnable.options.flatMap((option) => (option.required ? [] : withOption(bare, option)))];
}
