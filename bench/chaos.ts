// Plays games across three processes while everything that can fail does. Usage: npx tsx bench/chaos.ts [GAMES] [SEED]
import { execFile } from 'node:child_process';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { shipped } from '../src/files/shipped.js';
import { seeded } from '../src/games/kit/random.js';
import type { Fault } from '../src/practice/discord/api/faults.js';
import { LocalDiscord } from '../src/practice/discord/local-discord.js';
import { BotProcess, scratch } from './bot/process.js';
import { report } from './bot/report.js';
import { inLanes } from './bot/town.js';
import { ChaosGame, STORY } from './chaos/game.js';

const [GAMES = 1000, SEED = 1] = process.argv.slice(2).map(Number);
const SHARDS = 3;
const AT_ONCE = 100;
const PORT = '54871';

const FAULTS: Fault[] = [
  { status: 500 },
  { status: 502, applied: true },
  { drop: true },
  { drop: true, applied: true },
  { retryAfter: 0.2 },
];

const done = { kills: 0, 'dropped gateways': 0, 'replayed events': 0, 'failed requests': 0, 'database restarts': 0 };
const [folder, stories] = ['postgres', 'stories'].map((name) => join(scratch, name)) as [string, string];
for (const made of [folder, stories]) mkdirSync(made);
chmodSync(scratch, 0o755);
writeFileSync(join(stories, 'chaos.txt'), STORY);

const postgres = async (action: string): Promise<string> =>
  (await promisify(execFile)(shipped('scripts/postgres.sh'), [action, folder, PORT])).stdout.trim();

const env = { DATABASE_URL: await postgres('start'), STORIES_DIR: stories, DISCORD_REQUESTS_PER_SECOND: '1500' };
const discord = await LocalDiscord.start({ shards: SHARDS });
const servers = Array.from({ length: 30 }, (_, index) => discord.addServer(`Server ${index}`));
const bots: BotProcess[] = [];
const games: ChaosGame[] = [];
let running = true;

/** Starts a shard's process again whenever it dies, as a supervisor would. */
async function supervise(shard: number): Promise<void> {
  while (running) {
    bots[shard] = new BotProcess('parlor', discord, { ...env, SHARD_IDS: String(shard) });
    await bots[shard].exited;
  }
}

async function wreakHavoc(): Promise<void> {
  const random = seeded(SEED);
  while (games.length < GAMES) {
    await sleep(1000 + random.below(3000));
    const [roll, shard] = [random.below(10), random.below(SHARDS)];
    if (done['database restarts'] === 0 && games.length > GAMES / 2) {
      await postgres('restart');
      done['database restarts']++;
    } else if (roll < 3) {
      await bots[shard]?.stop('SIGKILL');
      done.kills++;
    } else if (roll < 6) {
      discord.gateway.drop({ shard, resumable: roll < 5 });
      done['dropped gateways']++;
    } else {
      const recent = discord.gateway.events
        .filter(({ name }) => /^(MESSAGE|INTERACTION)_CREATE/.test(name))
        .slice(-100);
      for (const event of recent) discord.gateway.dispatch(event);
      done['replayed events'] += recent.length;
    }
  }
}

try {
  for (let shard = 0; shard < SHARDS; shard++) void supervise(shard);
  await Promise.all(bots.map(({ ready }) => ready));
  const dice = seeded(SEED + 1);
  discord.intercept(() => {
    if (dice.below(100) >= 3) return undefined;
    done['failed requests']++;
    return dice.pick(FAULTS);
  });
  const startedAt = performance.now();
  const playing = inLanes(GAMES, AT_ONCE, (index) => {
    const game = new ChaosGame(discord, servers[index % servers.length] as (typeof servers)[number]);
    games.push(game);
    return game.play();
  });
  await Promise.all([playing, wreakHavoc()]);
  // Long enough for a dead process's messages to be taken over, and so for any repeat to show.
  await sleep(15_000);

  console.log(
    `${GAMES} games across ${SHARDS} processes, seed ${SEED}, in ${Math.round((performance.now() - startedAt) / 1000)} s`,
  );
  console.log(
    `Through ${Object.entries(done)
      .map(([what, count]) => `${count} ${what}`)
      .join(', ')}`,
  );
  const verdicts = games.map((game) => game.verdict());
  for (const harm of ['answers lost', 'answers doubled', 'messages doubled', 'games stuck'] as const) {
    const count = verdicts.reduce((sum, verdict) => sum + verdict[harm], 0);
    report(harm, String(count), { is: '0', met: count === 0 });
  }
  for (const game of games.filter((_, index) => Object.values(verdicts[index] ?? {}).some(Boolean)).slice(0, 3))
    console.log(game.transcript());
} finally {
  running = false;
  await Promise.all(bots.map((bot) => bot.stop('SIGKILL')));
  await postgres('stop');
}
process.exit();
