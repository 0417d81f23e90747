// A five-round game night for 25 players, in real time and under the local Discord's rate limits. It takes about four minutes.
import { setTimeout as sleep } from 'node:timers/promises';
import { LocalDiscord } from '../src/practice/discord/local-discord.js';
import { SECOND } from '../src/support/time.js';
import { BotProcess } from './bot/process.js';
import { figure, median, report } from './bot/report.js';
import { Crowd, ONE_WAY } from './night/crowd.js';

const PLAYERS = 25;
const ROUNDS = 5;
const GLOBAL_LIMIT = 50;
const LONGEST_WAIT = 3 * SECOND;

const discord = await LocalDiscord.start({ windowScale: 1, requestsPerSecond: GLOBAL_LIMIT });
discord.intercept(async () => {
  await sleep(ONE_WAY);
  return { applied: true, wait: ONE_WAY };
});
const crowd = new Crowd(discord, PLAYERS);
const bot = new BotProcess('parlor', discord, { DISCORD_REQUESTS_PER_SECOND: String(GLOBAL_LIMIT) });

try {
  await Promise.race([bot.ready, bot.exited.then(() => Promise.reject(new Error('The bot did not start.')))]);
  const before = discord.counts;
  const began = Date.now();
  await crowd.gather(ROUNDS);
  const openedInLobby = discord.requests.filter(({ path, status }) => path === '/users/@me/channels' && status).length;
  await crowd.play();
  console.log(`${ROUNDS} rounds for ${PLAYERS} players, in ${figure((Date.now() - began) / SECOND)} s`);
  // The last deletions are put off for a few seconds.
  await sleep(10 * SECOND);
  reportRequests(before);
  reportPrompts(PLAYERS - openedInLobby);
  console.log('The wait for what the channel shows');
  for (const [what, waits] of crowd.channelWaits) report(what, spread(waits));
  reportNone('Presses and picks that failed', crowd.failures.length);
  reportNone('Errors that the bot logged', bot.errors.length);
  for (const line of [...crowd.failures, ...bot.errors]) console.log(line);
} finally {
  await bot.stop();
  await discord.close();
}
process.exit();

function reportRequests(before: LocalDiscord['counts']): void {
  const { all, counted, rateLimited } = discord.counts;
  const routes = new Map<string, number>();
  for (const { method, path } of discord.requests.slice(before.all - all)) {
    const route = `${method} ${path}`
      .replace(`/channels/${crowd.channel.id}`, '/channels/CHANNEL')
      .replace(/\/channels\/\d+/, '/channels/DM')
      .replace(/(interactions|webhooks)\/\d+\/[^/]+/, '$1/…')
      .replace(/\d+/g, 'ID');
    routes.set(route, (routes.get(route) ?? 0) + 1);
  }
  console.log('Requests');
  report('In all', String(all - before.all));
  report('Against the global limit', String(counted - before.counted));
  for (const [route, count] of [...routes].sort((a, b) => b[1] - a[1])) report(`  ${route}`, String(count));
  reportNone('Replies of 429', rateLimited);
}

function reportPrompts(unopened: number): void {
  const waitsOf = (prompts: Crowd['prompts']): number[] => prompts.map(({ wait }) => wait);
  const later = waitsOf(crowd.prompts.filter(({ isFirst }) => !isFirst));
  const asked = new Set(crowd.prompts.map(({ round, player }) => `${round} ${player.id}`));
  console.log('The wait for a prompt');
  report(
    `A player's first, with ${unopened} DMs yet to open`,
    spread(waitsOf(crowd.prompts.filter(({ isFirst }) => isFirst))),
  );
  report('Once their DM is open', spread(later), { is: 'none over 3 s', met: Math.max(...later) <= LONGEST_WAIT });
  reportNone('Times that a player had no prompt in a round', PLAYERS * ROUNDS - asked.size);
}

function reportNone(measure: string, count: number): void {
  report(measure, String(count), { is: 'none', met: count === 0 });
}

function spread(waits: number[]): string {
  return `longest ${figure(Math.max(...waits) / SECOND)} s, median ${figure(median(waits) / SECOND)} s, of ${waits.length}`;
}
