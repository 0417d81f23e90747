import { setTimeout as sleep } from 'node:timers/promises';
import { LocalDiscord } from '../../src/practice/discord/local-discord.js';
import type { Modal, Outcome } from '../../src/practice/discord/people/interaction.js';
import type { Person } from '../../src/practice/discord/people/person.js';
import type { Channel } from '../../src/practice/discord/world/channel.js';
import type { Message } from '../../src/practice/discord/world/message.js';
import type { Server } from '../../src/practice/discord/world/server.js';
import { limits } from '../../src/support/limits.js';
import { MINUTE } from '../../src/support/time.js';
import { BotProcess, newDatabase } from '../bot/process.js';
import { report } from '../bot/report.js';

const LONGEST_MS = 100;
/** An input is over once the bot has asked nothing of Discord for this long. */
const QUIET_MS = 250;

/** In milliseconds. `blocked` is `wall` less the wait for a core, so it counts the disk but not other programs. */
interface Stall {
  began: number;
  wall: number;
  blocked: number;
  cpu: number;
}

export type Scene = (stage: Stage) => Promise<void>;

/** One server, a full table of players, a moderator, and a bot whose stalls are noted. */
export class Stage {
  readonly database = newDatabase();
  readonly server: Server;
  readonly channel: Channel;
  readonly moderator: Person;
  readonly host: Person;
  readonly players: Person[];
  #bot: BotProcess | undefined;

  static async open(): Promise<Stage> {
    const stage = new Stage(await LocalDiscord.start());
    await stage.startBot();
    return stage;
  }

  private constructor(readonly discord: LocalDiscord) {
    this.server = discord.addServer('Worst Cases');
    this.channel = this.server.addChannel('games');
    this.moderator = this.server.addPerson('Moderator', { moderator: true });
    this.host = this.server.addPerson('Host');
    const guests = Array.from({ length: limits.players - 1 }, (_, seat) => `${seat}`.padEnd(32, '*_'));
    this.players = [this.host, ...guests.map((name) => this.server.addPerson(name))];
  }

  async startBot(env: Record<string, string> = {}): Promise<void> {
    await this.stopBot();
    const settings = { DATABASE_URL: this.database, ...env };
    this.#bot = new BotProcess('parlor', this.discord, settings, ['bench/blocking/probe.js']);
    await this.#bot.ready;
  }

  async stopBot(): Promise<void> {
    const bot = this.#bot;
    this.#bot = undefined;
    await bot?.stop();
    if (bot?.errors.length) throw new Error(`The bot logged an error: ${bot.errors[0]}`);
  }

  async close(): Promise<void> {
    await this.stopBot();
    await this.discord.close();
  }

  /** Reports the longest stall from the start of `input` until the bot has done all that follows from it. */
  async measure<T>(name: string, input: () => Promise<T>): Promise<T> {
    const from = Date.now();
    const result = await input();
    const seconds = ((Date.now() - from) / 1000).toFixed(1);
    await this.quiet();
    const stalls = (await this.#bot?.ask<Stall[]>('stalls'))?.filter(({ began, wall }) => began + wall > from) ?? [];
    const longest = (clock: 'cpu' | 'blocked' | 'wall'): number => Math.max(0, ...stalls.map((stall) => stall[clock]));
    const [cpu, blocked, wall] = (['cpu', 'blocked', 'wall'] as const).map((it) => longest(it).toFixed(0).padStart(4));
    report(name, `${cpu} ms of CPU, ${blocked} with the disk, ${wall} by the clock, over ${seconds} s`, {
      is: `${LONGEST_MS} ms of CPU`,
      met: longest('cpu') <= LONGEST_MS,
    });
    return result;
  }

  /** As `measure`, while someone in another server asks the database a question again and again. */
  async measureWithBystander(name: string, input: () => Promise<unknown>): Promise<void> {
    const server = this.discord.addServer('Bystanders');
    const [channel, person] = [server.addChannel('games'), server.addPerson('Bystander')];
    const waits: number[] = [];
    const search = (): Promise<Outcome> => person.autocomplete(channel, '/madlib start zoo');
    // The first search reads the shipped stories, which another scene measures.
    await this.quiet();
    await search();
    await this.measure(name, async () => {
      let isOver = false;
      const ask = async (): Promise<void> => {
        for (; !isOver; await sleep(50)) {
          const from = performance.now();
          await search();
          waits.push(performance.now() - from);
        }
      };
      await Promise.all([ask(), input().finally(() => (isOver = true))]);
    });
    report(
      '  Meanwhile, in another server',
      `${waits.length} replies, the slowest in ${Math.max(...waits).toFixed(0)} ms`,
    );
  }

  async quiet(): Promise<void> {
    for (let requests = -1; requests !== this.discord.counts.all; await sleep(QUIET_MS))
      requests = this.discord.counts.all;
  }

  /** Runs a command, with a file if `data` is given, and returns the reply once that matches `expected`. */
  run(person: Person, line: string, expected: RegExp, data?: string | Buffer): Promise<Message> {
    const files = data === undefined ? [] : [{ name: 'worst.txt', data }];
    return this.reply(person.run(this.channel, line, { files }), expected);
  }

  /** The reply, or a later part of it. A refusal in its place would make the measure meaningless, so that throws. */
  async reply(pending: Promise<Outcome>, expected: RegExp): Promise<Message> {
    const seen = (): Message[] => [this.host, this.moderator].flatMap((person) => person.read(this.channel));
    // A slow press is acknowledged first, and its reply then rewrites the message that was pressed.
    const before = new Map(seen().map((message) => [message, message.text]));
    const outcome = await pending;
    const first = 'message' in outcome ? [outcome.message] : [];
    const candidates = (): Message[] => [...first, ...seen().filter((message) => before.get(message) !== message.text)];
    return until(
      () => candidates().find(({ text, labels }) => expected.test([text, ...labels].join('\n'))),
      () => `${expected}, but got: ${candidates().at(-1)?.text.slice(0, 500) ?? JSON.stringify(outcome)}`,
    );
  }
}

export async function until<T>(look: () => T | false | undefined, what: () => string): Promise<T> {
  for (const end = Date.now() + 3 * MINUTE; Date.now() < end; await sleep(10)) {
    const found = look();
    if (found) return found;
  }
  throw new Error(`Waited three minutes for ${what()}`);
}

export async function formOf(pending: Promise<Outcome>): Promise<Modal> {
  const outcome = await pending;
  if (outcome.kind !== 'modal') throw new Error(`No form opened: ${'text' in outcome ? outcome.text : outcome.kind}`);
  return outcome.modal;
}

export async function settingsPage(stage: Stage, title: string): Promise<Message> {
  const page = await stage.run(stage.moderator, '/settings', /Settings/);
  while (!page.text.startsWith(`Settings: ${title}`)) await stage.moderator.press(page, 'Next');
  return page;
}
