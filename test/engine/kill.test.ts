import { expect, test } from 'vitest';
import { seeded } from '../../src/games/kit/random.js';
import { databases } from '../support/databases.js';
import { spawnParlor } from '../support/parlor.js';
import { Room, until } from '../support/room.js';

const BLANKS = 6;
const stories = { 'count.txt': `Go ${Array(BLANKS).fill('{noun}').join(' ')}` };

/** Where in an answer's life the process dies. Each returns once it has been killed. */
const deaths = {
  'before the answer is typed': async ({ kill, type }) => {
    await kill();
    type();
  },
  'as the answer arrives': async ({ kill, type, random }) => {
    type();
    await new Promise((resolve) => setTimeout(resolve, random.below(8)));
    await kill();
  },
  'before the next message reaches Discord': (scene) => duringSend(scene, false),
  'after Discord has the next message, but before it says so': (scene) => duringSend(scene, true),
};

function duringSend({ room, kill, type }, applied) {
  return new Promise((resolve) => {
    const stop = room.discord.intercept(async ({ method, path }) => {
      if (method !== 'POST' || !path.endsWith('/messages')) return undefined;
      stop();
      resolve(await kill());
      return { applied, drop: true };
    });
    type();
  });
}

test.each(databases)(
  'kill -9 at every answer of a game loses and doubles nothing, on %s',
  { timeout: 120_000 },
  async (database) => {
    const room = await Room.prepare({ database, stories });
    const random = seeded(databases.indexOf(database));
    const players = [room.ann, room.bob, room.cat];
    let bot = null;
    const start = async () => {
      bot = spawnParlor(['start'], { env: room.env });
      await until(() => bot.stdout.includes('ready'), 40_000);
    };
    const kill = async () => {
      bot.child.kill('SIGKILL');
      await bot.exited;
      // The next start takes its time from Discord, and so need not wait for its turn to log in.
      room.clock.skip(10_000);
    };

    await start();
    const board = await room.begin(players, '/madlib start count');
    const kinds = Object.values(deaths);
    // The last answer is followed by the story, which must not be doubled either.
    const plan = [...random.shuffled([...kinds, random.pick(kinds)]), kinds[3]];
    for (const [index, die] of plan.entries()) {
      const player = players[index % players.length];
      await room.nextPrompt(player);
      await die({ room, kill, random, type: () => player.type(`word${index}`) });
      await start();
    }

    const story = await room.story();
    expect(story.text).toContain(`Go ${plan.map((_, index) => `**word${index}**`).join(' ')}`);
    await until(() => board.text.includes('finished'));
    bot.child.kill('SIGTERM');
    expect(await bot.exited).toBe(0);
    expect(room.channel.messages).toEqual([board, story]);
    for (const player of players) {
      const dms = player.read().filter(({ author }) => author.bot);
      expect(dms.filter(({ text }) => /^Noun/.test(text))).toHaveLength(BLANKS / players.length);
      expect(dms.filter(({ text }) => !/^Noun/.test(text)).length).toBeLessThanOrEqual(1);
    }
  },
);
