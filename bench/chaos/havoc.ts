import { setTimeout as sleep } from 'node:timers/promises';
import { type Random, seeded } from '../../src/games/kit/random.js';
import type { Fault } from '../../src/practice/discord/api/faults.js';
import type { ApiRequest } from '../../src/practice/discord/api/request.js';
import type { LocalDiscord } from '../../src/practice/discord/local-discord.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { type Cluster, SHARDS } from './cluster.js';
import type { Database } from './database.js';
import type { Players } from './players.js';

const FAILING_PERCENT = 3;
const FAILURES: Fault[] = [
  { status: 500 },
  { status: 502, applied: true },
  { drop: true },
  { drop: true, applied: true },
  { retryAfter: 0.2 },
];

/** What becomes of a game's saved state, in SQL. */
const DAMAGE = ['left(state, length(state) / 2)', `''`, `'null'`, `replace(state, '"seats":[', '"seats":[7,')`];
/** The longer ones pass every turn's timer, and the time for which finished games and history are kept. */
const JUMPS = [10 * MINUTE, HOUR, 3 * DAY, 400 * DAY];

interface Stage {
  discord: LocalDiscord;
  cluster: Cluster;
  database: Database;
  players: Players;
}

/** How often it happens in 1,000 games, and how to bring it about. `strike` says whether it took effect. */
interface Mishap {
  times: number;
  strike(stage: Stage, random: Random): Promise<boolean>;
}

const isPost = ({ method, path }: ApiRequest): boolean => method === 'POST' && /^\/channels\/\d+\/messages$/.test(path);
const isDm = ({ state }: LocalDiscord, { path }: ApiRequest): boolean =>
  state.channels.get(path.split('/')[2] ?? '')?.recipient !== undefined;

/** Refuses the next request that `matches` and, for so many seconds, all that match and are in the same `group`. */
async function refuseFor(
  { discord, players }: Stage,
  seconds: number,
  matches: (request: ApiRequest) => boolean,
  fault: (secondsLeft: number) => Fault,
  group: (request: ApiRequest) => string = () => '',
): Promise<boolean> {
  let first: { group: string; until: number } | undefined;
  const stop = discord.intercept((request) => {
    if (!matches(request)) return undefined;
    first ??= { group: group(request), until: performance.now() + seconds * SECOND };
    const left = Math.ceil(first.until - performance.now()) / SECOND;
    return left > 0 && group(request) === first.group ? fault(left) : undefined;
  });
  while (!players.done && performance.now() < (first?.until ?? Infinity)) await sleep(SECOND);
  stop();
  return first !== undefined;
}

const limitPosts =
  (toDm: boolean): Mishap['strike'] =>
  (stage, random) =>
    refuseFor(
      stage,
      30 + random.below(46),
      (request) => isPost(request) && isDm(stage.discord, request) === toDm,
      (retryAfter) => ({ retryAfter }),
      ({ path }) => path,
    );

const jumpClock =
  (sign: 1 | -1): Mishap['strike'] =>
  async ({ cluster }, random) => {
    const shard = random.below(SHARDS);
    const jump = sign * random.pick(JUMPS);
    return Math.abs(((await cluster.moveClock(shard, jump)) ?? 0) - jump) < MINUTE;
  };

const MISHAPS: Record<string, Mishap> = {
  kills: { times: 9, strike: ({ cluster }, random) => cluster.kill(random.below(SHARDS)).then(() => true) },
  'dropped gateways': {
    times: 12,
    async strike({ discord: { gateway }, players }, random) {
      const [shard, resumable] = [random.below(SHARDS), random.below(3) > 0];
      while (!players.done && !gateway.connectedShards.includes(shard)) await sleep(SECOND);
      gateway.drop({ shard, resumable });
      return !players.done;
    },
  },
  'replays of 100 events': {
    times: 20,
    async strike({ discord: { gateway } }) {
      const recent = gateway.events.filter(({ name }) => /^(MESSAGE|INTERACTION)_CREATE/.test(name)).slice(-100);
      for (const event of recent) gateway.dispatch(event);
      return recent.length > 0;
    },
  },
  'database restarts': { times: 1, strike: ({ database }) => database.restart().then(() => true) },
  'database freezes': { times: 2, strike: ({ database }, random) => database.freeze((7 + random.below(14)) * SECOND) },
  'long 429s in a channel': { times: 5, strike: limitPosts(false) },
  'long 429s in a DM': { times: 5, strike: limitPosts(true) },
  'long 429s on opening DMs': {
    times: 1,
    strike: (stage) =>
      refuseFor(
        stage,
        30,
        ({ path }) => path === '/users/@me/channels',
        (retryAfter) => ({ retryAfter }),
      ),
  },
  'long global 429s': {
    times: 1,
    strike: (stage) =>
      refuseFor(
        stage,
        15,
        ({ counted }) => counted,
        (retryAfter) => ({ retryAfter, scope: 'global' }),
      ),
  },
  'Cloudflare blocks': {
    times: 1,
    strike: (stage) =>
      refuseFor(
        stage,
        5,
        () => true,
        () => ({ status: 429, html: true }),
      ),
  },
  'runs of 401s': {
    times: 4,
    strike: (stage, random) =>
      refuseFor(
        stage,
        0.01 + random.below(5),
        ({ counted }) => counted,
        () => ({ status: 401 }),
      ),
  },
  'clock jumps forwards': { times: 6, strike: jumpClock(1) },
  'clock jumps backwards': { times: 6, strike: jumpClock(-1) },
  'damaged states': {
    times: 20,
    strike({ players, database }, random) {
      const sql = `update sessions set state = ${random.pick(DAMAGE)} where id = $1 and deadline is not null`;
      return players.damageNext(async (session) => (await database.count(sql, session)) === 1);
    },
  },
};

/**
 * Spreads the mishaps over the run by its progress, so that a slow machine meets as many as a fast one. Each starts a
 * little after its place, so that they overlap. Resolves to how many of each took effect.
 */
export async function wreakHavoc(stage: Stage, games: number, seed: number): Promise<Map<string, number>> {
  const { discord, players } = stage;
  const random = seeded(seed);
  const done = new Map([...Object.keys(MISHAPS), 'failed requests'].map((name) => [name, 0]));
  const count = (name: string): void => void done.set(name, (done.get(name) ?? 0) + 1);
  const dice = seeded(seed + 1);
  const stopFailing = discord.intercept(() => {
    if (dice.below(100) >= FAILING_PERCENT) return undefined;
    count('failed requests');
    return dice.pick(FAILURES);
  });
  const schedule = Object.entries(MISHAPS).flatMap(([name, { times, strike }]) =>
    Array.from({ length: Math.ceil((times * games) / 1000) }, () => ({
      name,
      strike,
      place: 0.02 + random.below(80) / 100,
      delay: random.below(3 * SECOND),
      own: seeded(random.below(2 ** 30)),
    })),
  );
  const strikes: Promise<unknown>[] = [];
  for (const { name, strike, place, delay, own } of schedule.sort((a, b) => a.place - b.place)) {
    while (!players.done && players.progress < place) await sleep(100);
    strikes.push(sleep(delay).then(async () => !players.done && (await strike(stage, own)) && count(name)));
  }
  await Promise.all(strikes);
  while (!players.done) await sleep(100);
  stopFailing();
  return done;
}
