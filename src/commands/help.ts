import { ApplicationCommandOptionType } from 'discord.js';
import { code, lines, paragraphs, type Text } from '../games/kit/text.js';
import { type Command, slash } from './command.js';

export const HOW_TO_PLAY: Text = [
  'I have no question for you right now. To play, type ',
  code('/madlib start'),
  ' in a server, or ',
  code('/help'),
  ' for more.',
];

export const help: Command = {
  name: 'help',
  definition: slash('help', 'What Parlor can do', { inDms: true }),

  run(_, { parlor }) {
    const intro = [
      'Type ',
      code('/madlib start zoo'),
      ' in a channel. Friends press Join, I ask each of you for words by DM, and the finished story is posted back.',
    ];
    return {
      whisper: { title: 'Parlor: word games with friends', text: paragraphs(intro, ...parlor.commands.map(usage)) },
    };
  },
};

function usage({ definition }: Command): Text {
  const { name, description, options = [] } = definition.toJSON();
  const subcommands = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
  if (subcommands.length === 0) return [code(`/${name}`), ' ', description];
  return lines(...subcommands.map((subcommand) => [code(`/${name} ${subcommand.name}`), ' ', subcommand.description]));
}
