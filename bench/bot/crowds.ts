import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '../../src/practice/discord/state/model.js';
import { BotProcess, scratch } from './process.js';
import { report } from './report.js';
import { type Table, Town, UNBOUND } from './town.js';

const CROWD = 25;
const VOTES = 5;

export async function crowds(): Promise<void> {
  const STORIES_DIR = join(scratch, 'stories');
  mkdirSync(STORIES_DIR);
  writeFileSync(join(STORIES_DIR, 'crowd.txt'), 'Behold the {noun}. '.repeat(CROWD));
  const town = await Town.open(UNBOUND);
  const bot = new BotProcess('parlor', town.discord, { STORIES_DIR });
  await bot.ready;
  console.log(`${CROWD} players and a story of ${CROWD} blanks, with budget to spare`);
  for (const mode of ['blitz', 'battle']) {
    const before = town.discord.counts;
    const table = await town.gather(`/madlib start crowd mode:${mode}`, CROWD);
    const [, edits] = await Promise.all([town.play(table), mode === 'battle' ? vote(town, table) : undefined]);
    await town.quiet();
    const { counted, all } = town.discord.counts;
    report(
      `Requests for a ${mode}`,
      `${counted - before.counted} against the global limit, ${all - before.all} in all`,
    );
    if (edits)
      report(`Board edits for each burst of ${CROWD} votes`, edits.join(', '), {
        is: 'at most 3',
        met: Math.max(...edits) <= 3,
      });
  }
  await bot.stop();
  await town.discord.close();
}

/** In each round everyone votes within a second, and then the host closes it. Returns the edits of each round. */
async function vote(town: Town, { players, channel }: Table): Promise<number[]> {
  const edits: number[] = [];
  for (let round = 1; round <= VOTES; round++) {
    const ballot = (): Message | undefined =>
      channel.messages.findLast(({ text }) => text.includes(`Vote ${round} of`));
    while (!ballot()) await sleep(10);
    await town.quiet();
    const board = ballot() as Message;
    let count = 0;
    const stop = town.discord.onChange(({ message }) => (count += Number(message === board)));
    await Promise.all(
      players.map(async (player, index) => {
        await sleep((index * 1000) / CROWD);
        for (const word of board.labels) if ((await player.press(board, word)).kind !== 'message') return;
      }),
    );
    await town.quiet();
    stop();
    edits.push(count);
    await players[0]?.run(channel, '/game skip');
  }
  return edits;
}
