import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../../src/games/kit/random.js';
import type { LocalDiscord } from '../../src/practice/discord/local-discord.js';
import type { Person } from '../../src/practice/discord/people/person.js';
import type { Outcome } from '../../src/practice/discord/state/interaction.js';
import type { Channel, Message } from '../../src/practice/discord/state/model.js';
import { MINUTE, SECOND } from '../../src/support/time.js';

/** How long anything takes between Discord and the bot, or from a player to the bot. */
export const ONE_WAY = 75;

const ADJECTIVES = 'fuzzy damp royal tiny haunted smug wobbly'.split(' ');
const NOUNS = 'otter kazoo pickle llama poncho elbow walrus teapot banjo waffle goblin'.split(' ');
/** Longer than any vote or break stays open. */
const STUCK_AFTER = 2 * MINUTE;

/** The stages of a night, by what their boards say. A showdown's board also names its round, so order matters. */
const STAGES = [
  { name: 'Titles to pick from', says: /Next: round \d+/ },
  { name: 'Ballot for the best word', says: /Round \d+ of \d+: the best word/ },
  { name: 'Ballot for a shared blank', says: /Round \d+ of [\s\S]*Vote \d+ of/ },
  { name: 'Board of a new round', says: /Round \d+ of/ },
] as const;

/** Any other post is a story. */
const POSTS = [
  { name: 'Result of a shared blank', says: /^(?:Result \d|The result)/ },
  { name: 'Scoreboard', says: /^(?:Scores after|The best words of) round/ },
  { name: 'Finale', says: /The votes are counted|the finale/ },
];

/** People who play a night as fast as people can, and time what they wait for. Times are in milliseconds. */
export class Crowd {
  readonly channel: Channel;
  /** Each wait is from the press that began the round, or from the player's last answer in it. */
  readonly prompts: { player: Person; round: number; wait: number; isFirst: boolean }[] = [];
  /** Each is from the press, the last answer or the advertised close of a vote that made it due. */
  readonly channelWaits = new Map<string, number[]>();
  readonly failures: string[] = [];

  readonly #random = seeded(1);
  readonly #host: Person;
  readonly #players: Person[];
  readonly #answeredAt = new Map<Person, number>();
  /** The earliest that each ballot can close, since the time that it shows is rounded to a second. */
  readonly #closes = new Map<string, number>();
  readonly #stagesSeen = new Set<string>();
  #board!: Message;
  #round = 0;
  #roundBegan = 0;
  #answers = 0;

  constructor(
    private readonly discord: LocalDiscord,
    size: number,
  ) {
    const server = discord.addServer('Games Club');
    this.channel = server.addChannel('games');
    this.#host = server.addPerson('Host');
    this.#players = [this.#host, ...Array.from({ length: size - 1 }, (_, seat) => server.addPerson(`Guest ${seat}`))];
  }

  /** Everyone joins within two seconds, which leaves the bot little time to open their DMs. */
  async gather(rounds: number): Promise<void> {
    const opened = await this.#host.run(this.channel, `/night start rounds:${rounds}`);
    if (opened.kind !== 'message' || opened.private) throw new Error(`No lobby opened: ${opened.kind}`);
    this.#board = opened.message;
    await Promise.all(this.#players.slice(1).map((guest) => this.#think(0, 2).then(() => this.#press(guest, 'Join'))));
  }

  /** From Start until the finale is posted. */
  play(): Promise<void> {
    return new Promise((resolve, reject) => {
      const stuck = setTimeout(() => reject(new Error(`The night is stuck at: ${this.#board.text}`)), STUCK_AFTER);
      this.discord.onChange(({ kind, message }) => {
        if (kind === 'deleted' || !message.author.bot || message.onlyFor) return;
        stuck.refresh();
        const isNew = kind === 'posted';
        const reader = this.#players.find(({ dm }) => dm === message.channel);
        if (reader) {
          if (isNew && message.labels.includes('Pass')) this.#answer(reader).catch(reject);
        } else if (message.labels.includes('Join')) {
          this.#readBoard(message).catch(reject);
        } else if (isNew) {
          this.#note(POSTS.find(({ says }) => says.test(message.text))?.name ?? 'Story');
          if (message.labels.includes('Picture of the night')) resolve();
        }
      });
      this.#beginRound('Start').catch(reject);
    });
  }

  async #beginRound(button: string): Promise<void> {
    this.#round++;
    this.#roundBegan = Date.now();
    await this.#press(this.#host, button);
  }

  async #answer(player: Person): Promise<void> {
    const wait = Date.now() - Math.max(this.#roundBegan, this.#answeredAt.get(player) ?? 0);
    const isFirst = !this.prompts.some((prompt) => prompt.player === player);
    this.prompts.push({ player, round: this.#round, wait, isFirst });
    await this.#think(1, 4);
    this.#answeredAt.set(player, Date.now());
    await sleep(ONE_WAY);
    const turn = this.#answers++;
    player.type(`${ADJECTIVES[turn % ADJECTIVES.length]} ${NOUNS[turn % NOUNS.length]}`);
  }

  async #readBoard(board: Message): Promise<void> {
    if (BigInt(board.id) >= BigInt(this.#board.id)) this.#board = board;
    const stage = STAGES.find(({ says }) => says.test(board.text));
    if (!stage) return;
    const key = `${this.#round} ${stage.name} ${/Vote \d+ of/.exec(board.text) ?? ''}`;
    const isNew = !this.#stagesSeen.has(key);
    this.#stagesSeen.add(key);
    if (isNew) this.#note(stage.name, stage.name === 'Board of a new round' ? this.#roundBegan : undefined);
    const closes = /Voting closes <t:(\d+)/.exec(board.text)?.[1];
    if (closes) this.#closes.set(key, (Number(closes) - 0.5) * SECOND);
    if (isNew && closes) await Promise.all(this.#players.map((player) => this.#vote(player)));
    if (isNew && stage.name === 'Titles to pick from') await this.#takeBreak();
  }

  async #vote(player: Person): Promise<void> {
    await this.#think(1, 4);
    const { selects, buttons } = this.#board;
    const options = selects.flatMap((menu) => ('options' in menu ? menu.options.map(({ value }) => value) : []));
    const words = buttons.flatMap(({ label = '' }) => (['Join', 'Leave'].includes(label) ? [] : label));
    for (const choice of this.#random.shuffled(options.length > 0 ? options : words)) {
      const outcome = await this.#act(() =>
        options.length > 0 ? player.pick(this.#board, choice) : player.press(this.#board, choice),
      );
      if (outcome.kind !== 'message' || !outcome.text.includes('That one is yours')) return;
    }
  }

  /** Everyone chats, which pushes the board up the channel, and picks a title. The host waits for nothing more. */
  async #takeBreak(): Promise<void> {
    const titles = this.#board.buttons.flatMap(({ emoji, custom_id = '' }) => (emoji?.name === '📖' ? custom_id : []));
    await Promise.all(
      this.#players.map(async (player) => {
        await this.#think(1, 4);
        player.type('Good one!', { channel: this.channel });
        await this.#press(player, this.#random.pick(titles));
      }),
    );
    await this.#beginRound('Next round');
  }

  #note(what: string, dueAt = this.#latestCause()): void {
    this.channelWaits.set(what, [...(this.channelWaits.get(what) ?? []), Date.now() - dueAt]);
  }

  #latestCause(): number {
    return Math.max(...[...this.#answeredAt.values(), ...this.#closes.values()].filter((at) => at <= Date.now()));
  }

  #think(least: number, most: number): Promise<void> {
    return sleep(least * SECOND + this.#random.below((most - least) * SECOND));
  }

  #press(player: Person, button: string): Promise<Outcome> {
    return this.#act(() => player.press(this.#board, button));
  }

  async #act(action: () => Promise<Outcome>): Promise<Outcome> {
    await sleep(ONE_WAY);
    const outcome = await action();
    if (outcome.kind === 'failed') this.failures.push(outcome.reason);
    return outcome;
  }
}
