import { setTimeout as sleep } from 'node:timers/promises';
import type { LocalDiscord } from '../../src/practice/discord/local-discord.js';
import type { Person } from '../../src/practice/discord/people/person.js';
import type { Server } from '../../src/practice/discord/people/server.js';
import type { Message } from '../../src/practice/discord/state/model.js';
import { MINUTE } from '../../src/support/time.js';
import { BLANKS, ChaosGame, type Damage, type Run } from './game.js';

const SERVERS = 30;
const AT_ONCE = 100;
/** Longer than the longest 429 and the longest pause before a retry, one after the other. */
export const PATIENCE = 2.5 * MINUTE;

/** Groups of three who play one game after another, each in a new channel. Every other game has a newcomer. */
export class Players implements Run {
  readonly games: ChaosGame[] = [];
  done = false;
  readonly #byChannel = new Map<string, ChaosGame>();
  readonly #servers: Server[];
  readonly #damages: Damage[] = [];
  #movedAt = performance.now();

  constructor(
    discord: LocalDiscord,
    private readonly count: number,
  ) {
    this.#servers = Array.from({ length: SERVERS }, (_, index) => discord.addServer(`Server ${index}`));
    discord.onChange(({ kind, message }) => {
      if (kind !== 'deleted' && message.author.bot && !message.onlyFor) this.#gameOf(message)?.see(message);
    });
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.games.reduce((sum, game) => sum + (game.over ? 1 : game.blank / BLANKS), 0) / this.count;
  }

  get stalled(): boolean {
    return performance.now() - this.#movedAt > PATIENCE;
  }

  moved(): void {
    this.#movedAt = performance.now();
  }

  takeDamage(): Damage | undefined {
    return this.#damages.shift();
  }

  /** Has `damage` done to the next game that asks for a word, before the word is given. */
  async damageNext(damage: Damage): Promise<boolean> {
    let result: Promise<boolean> | undefined;
    this.#damages.push((session) => {
      result = damage(session);
      return result;
    });
    while (!result && !this.done) await sleep(100);
    return result ?? false;
  }

  async play(): Promise<void> {
    this.moved();
    const groups = Math.min(AT_ONCE, Math.ceil(this.count / 3));
    await Promise.all(
      Array.from({ length: groups }, (_, group) => this.#playOn(this.#servers[group % SERVERS] as Server)),
    );
    this.done = true;
  }

  async #playOn(server: Server): Promise<void> {
    let people: Person[] = ['A', 'B', 'C'].map((name) => server.addPerson(name));
    for (let round = 0; this.games.length < this.count && !this.stalled; round++) {
      const game = new ChaosGame(this, server.addChannel('chaos'), people, this.games.length);
      this.games.push(game);
      for (const { id } of [game.channel, ...people.map(({ dm }) => dm)]) this.#byChannel.set(id, game);
      await game.play();
      // After a damaged game the same three play again, which shows that it has let them go.
      if (round % 2 === 1 && !game.damaged) people = [...people.slice(1), server.addPerson(`N${round}`)];
    }
  }

  /** A DM that links to no game's channel is about the player's latest. */
  #gameOf({ channel, text }: Message): ChaosGame | undefined {
    return this.#byChannel.get(/\/channels\/\d+\/(\d+)/.exec(text)?.[1] ?? channel.id);
  }
}
