import { setTimeout as sleep } from 'node:timers/promises';
import type { LocalDiscord } from '../../src/practice/discord/local-discord.js';
import type { Person } from '../../src/practice/discord/people/person.js';
import type { Server } from '../../src/practice/discord/people/server.js';
import type { Channel, Message } from '../../src/practice/discord/state/model.js';

const BLANKS = 9;
const STUCK_AFTER = 180_000;

export const STORY = `Go${' {noun}'.repeat(BLANKS)}`;

/** Three people who type each answer once, and again only when the bot asks them to. */
export class ChaosGame {
  readonly #channel: Channel;
  readonly #players: Person[];
  #blank = 0;
  #deadline = Infinity;

  constructor(
    private readonly discord: LocalDiscord,
    server: Server,
  ) {
    this.#channel = server.addChannel('chaos');
    this.#players = ['A', 'B', 'C'].map((name) => server.addPerson(name));
  }

  async play(): Promise<void> {
    const [host] = this.#players as [Person];
    this.#deadline = performance.now() + STUCK_AFTER;
    const stop = this.discord.onChange(
      ({ kind, message }) => kind === 'posted' && message.author.bot && this.#hear(message),
    );
    // The timer is a day, so that a lost answer leaves its game stuck rather than passing to the next player.
    const board = await this.#retry(
      () => this.#posts('Start')[0],
      () => host.run(this.#channel, '/madlib start chaos timer:86400'),
    );
    if (board) {
      const press = (player: Person, label: string) => async () =>
        board.labels.includes(label) && player.press(board, label);
      for (const player of this.#players)
        await this.#retry(() => board.text.includes(player.id), press(player, 'Join'));
      await this.#retry(() => this.#blank > 0, press(host, 'Start'));
      await this.#retry(() => this.#posts('Play again')[0]);
    }
    stop();
  }

  verdict(): Record<'answers lost' | 'answers doubled' | 'messages doubled' | 'games stuck', number> {
    const [story] = this.#posts('Play again');
    const words = [...(story?.text.matchAll(/\*\*(.+?)\*\*/g) ?? [])].map(([, word]) => word);
    const expected = Array.from({ length: BLANKS }, (_, index) => `word${index + 1}`);
    const prompts = this.#players.flatMap((player) =>
      player.read().filter(({ author, embeds }) => author.bot && embeds.length > 0),
    );
    const boards = this.#channel.messages.filter((message) => !message.labels.includes('Play again'));
    const lobbies = new Set(this.#posts('Start').map(({ buttons }) => buttons[0]?.custom_id));
    return {
      'answers lost': story ? expected.filter((word, index) => words[index] !== word).length : 0,
      'answers doubled': words.length - new Set(words).size,
      // A start that seemed to fail and was typed again leaves a lobby of its own, which is no repeat.
      'messages doubled':
        Math.max(0, prompts.length - BLANKS) +
        Math.max(0, this.#posts('Play again').length - 1) +
        Math.max(0, boards.length - lobbies.size - Number(this.#blank > 0)),
      'games stuck': story ? 0 : 1,
    };
  }

  transcript(): string {
    const messages = [this.#channel, ...this.#players.map(({ dm }) => dm)].flatMap((channel) => channel.messages);
    const line = ({ postedAt, channel, author, text }: Message): string =>
      `${postedAt} ${channel.name} ${author.name}: ${JSON.stringify(text.slice(0, 150))}`;
    return `\n${messages.map(line).sort().join('\n')}`;
  }

  #hear({ channel: { recipient }, text }: Message): void {
    if (!recipient || !this.#players.includes(recipient)) return;
    const asked = Number(/Blank (\d+) of/.exec(text)?.[1]);
    if (asked > this.#blank) this.#blank = asked;
    else if (!text.includes('try again')) return;
    const blank = this.#blank;
    const isStillTheirs = (): boolean =>
      this.#blank === blank && this.#players[(blank - 1) % this.#players.length] === recipient;
    setTimeout(() => isStillTheirs() && recipient.type(`word${blank}`), asked ? 50 : 1000);
  }

  #posts(label: string): Message[] {
    return this.#channel.messages.filter(({ labels }) => labels.includes(label));
  }

  /** Commands and buttons fail while their shard is down, and people try again. */
  async #retry<T>(look: () => T, act?: () => Promise<unknown>): Promise<T> {
    while (!look() && performance.now() < this.#deadline) {
      await act?.();
      if (!look()) await sleep(500);
    }
    return look();
  }
}
