import { randomInt } from 'node:crypto';
import { createInterface, type Interface } from 'node:readline';
import { shippedContent } from '../../files/content.js';
import type { Game, GameEvent, Outcome } from '../../games/contract.js';
import type { Player } from '../../games/kit/player.js';
import { SEEDS } from '../../games/kit/random.js';
import { plain } from '../../games/kit/text.js';
import { MemoryRunner, type MemoryRunnerOptions } from '../../games/memory-runner.js';
import { UserError } from '../../support/errors.js';

/** Whoever is at the keyboard. */
export const you: Player = { id: 'you', name: 'You' };

/** What pressing a button is on Discord. */
export function choose(choice: string, prompt?: number): GameEvent {
  return { type: 'choice', choice, prompt, player: you, moderator: false };
}

/** Says why a move was refused, if it was. */
export function showRefusal(outcome: Outcome<unknown>): void {
  if ('refusal' in outcome) console.error(plain(outcome.refusal));
}

/** A table for one of the bot's own games, with no token and no database. */
export function runnerFor<State, Options>(
  game: Game<State, Options>,
  options: Partial<MemoryRunnerOptions> = {},
): MemoryRunner<State, Options> {
  return new MemoryRunner(game, { ...options, seed: options.seed ?? randomInt(SEEDS), content: shippedContent });
}

/** Questions and answers, typed or piped. A terminal echoes what is typed; piped answers are never echoed. */
export class Terminal {
  readonly #readline: Interface = createInterface({ input: process.stdin, crlfDelay: Infinity });
  readonly #lines = this.#readline[Symbol.asyncIterator]();

  /** Runs a dialogue, and lets go of the keyboard however it ends. */
  static async talk(dialogue: (terminal: Terminal) => Promise<void>): Promise<void> {
    const terminal = new Terminal();
    try {
      await dialogue(terminal);
    } finally {
      terminal.#readline.close();
    }
  }

  say(text = ''): void {
    process.stdout.write(`${text}\n`);
  }

  /** The answer, trimmed, or `undefined` if the input has ended. */
  async read(question: string): Promise<string | undefined> {
    process.stdout.write(question);
    const { done, value } = await this.#lines.next();
    return done ? undefined : value.trim();
  }

  /** The end of the input is a no. */
  async playAgain(): Promise<boolean> {
    return /^y/i.test((await this.read('Do you want to play again (y/n)? ')) ?? '');
  }

  async ask(question: string): Promise<string> {
    const answer = await this.read(question);
    if (answer !== undefined) return answer;
    this.say();
    throw new UserError(
      `The input ended before "${question.trim().replace(/:$/, '')}" was answered. Give one line for each question.`,
    );
  }
}
