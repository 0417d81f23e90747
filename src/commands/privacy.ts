import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Message } from '../games/kit/message.js';
import { bold, code, counted, lines, paragraphs } from '../games/kit/text.js';
import { KEPT } from '../store/queries/pruning.js';
import { limits } from '../support/limits.js';
import { type Call, type Command, type Reply, slash } from './command.js';
import { houseRules } from './house-rules.js';

const CONFIRM: Message = {
  title: 'Delete your data?',
  text: paragraphs(
    'This takes you out of running games, and erases your id, your name, your words, your scores and the stories you wrote, in every server.',
    'It cannot be undone. Messages that are already in a Discord channel stay there, and so does a bar that a moderator has set.',
  ),
  controls: [
    [
      { id: 'delete', label: 'Delete', style: 'danger' },
      { id: 'keep', label: 'Keep my data' },
    ],
  ],
  tone: 'waiting',
};

export const privacy: Command = {
  name: 'privacy',
  definition: slash('privacy', 'Your data', { inDms: true })
    .addSubcommand((command) =>
      command.setName('export').setDescription('Get a file of all that Parlor holds about you'),
    )
    .addSubcommand((command) => command.setName('delete').setDescription('Erase your data from every server'))
    .addSubcommand((command) => command.setName('policy').setDescription('What is kept, and for how long')),

  async run({ subcommand }, call) {
    if (subcommand === 'delete') return { whisper: CONFIRM };
    if (subcommand === 'policy') return { whisper: await policy(call) };
    return { shown: 'private', later: () => exportFile(call) };
  },

  async press({ path: [action] }, { parlor, player }) {
    if (action !== 'delete') return { replace: { text: 'Nothing was deleted.' } };
    await parlor.engine.erase(player.id);
    return { replace: { text: 'Your data has been deleted. If you play again, I start afresh.' } };
  },
};

async function exportFile({ parlor, player }: Call): Promise<Reply> {
  const json = JSON.stringify(await parlor.engine.export(player.id), null, 2);
  const file =
    Buffer.byteLength(json) > limits.fileBytes
      ? { name: 'parlor-data.json.gz', content: await promisify(gzip)(json) }
      : { name: 'parlor-data.json', content: json };
  return { whisper: { text: 'This is all that I hold about you.', files: [file] } };
}

async function policy({ parlor, server }: Call): Promise<Message> {
  const { historyDays } = await houseRules(parlor.store, server);
  const days = (count: number): string => counted(count, 'day');
  return {
    title: 'What Parlor keeps',
    text: paragraphs(
      'I see your Discord id and display name, the commands and buttons that you use, and what you DM me. I cannot read a server’s chat.',
      lines(
        [bold('Games:'), ` while they run, and for ${days(KEPT.finishedGames)} after.`],
        [
          bold('Finished stories,'),
          ` with who wrote what: ${days(historyDays)}${server ? ' in this server' : ', unless a server chooses otherwise'}.`,
        ],
        [bold('Scores, stories that you write and what you teach me:'), ' until you or the server remove them.'],
        [bold('Unsaved drafts:'), ` ${days(KEPT.drafts)}.`],
        [bold('A server’s data:'), ` until ${days(KEPT.afterRemoval)} after I am removed from it.`],
      ),
      [
        'Nothing is shared with another server, sold, or used to train a model. ',
        code('/privacy export'),
        ' gives you a copy, and ',
        code('/privacy delete'),
        ' erases it.',
      ],
    ),
  };
}
