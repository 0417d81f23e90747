import { randomInt } from 'node:crypto';
import { UserError } from '../../support/errors.js';
import type { Person } from '../discord/people/person.js';
import { Component } from '../discord/rules/kinds.js';
import type { Message } from '../discord/world/message.js';
import { inChannels, promptsFor } from './waiting.js';

/** Long enough to watch a prompt arrive. */
const THINKING_TIME = 600;
const WORDS = ['pickle', 'trombone', 'walrus', 'waffle', 'doorknob', 'noodle', 'cactus', 'slipper', 'teapot', 'yo-yo'];

/** The prompt's own example, which is the right kind of word, or else a noun. */
function wordFor({ text }: Message): string {
  return /example: [*_]([\p{L} '-]+)[*_]/u.exec(text)?.[1] ?? WORDS[randomInt(WORDS.length)] ?? '';
}

/** Plays for a person, knowing no game: it joins what can be joined, and answers whatever it is asked. */
export class Autopilot {
  on = false;
  readonly #handled = new WeakSet<Message>();
  #thinking = false;

  constructor(private readonly person: Person) {}

  /** Call it whenever there may be something new to do. */
  wake(): void {
    if (!this.on || this.#thinking || !this.#next()) return;
    this.#thinking = true;
    setTimeout(() => this.#move(), THINKING_TIME).unref();
  }

  #next(): Message | undefined {
    const { person } = this;
    const isNew = (message: Message): boolean => !this.#handled.has(message);
    const isOthersLobby = (it: Message): boolean => it.labels.includes('Join') && !it.text.includes(`<@${person.id}>`);
    return promptsFor(person).find(isNew) ?? inChannels(person).filter(isOthersLobby).find(isNew);
  }

  async #move(): Promise<void> {
    const message = this.on ? this.#next() : undefined;
    try {
      if (message) await this.#respondTo(message);
    } catch (error) {
      // A form that wants more than a word is left for someone at the page.
      if (!(error instanceof UserError)) throw error;
    } finally {
      this.#thinking = false;
      this.wake();
    }
  }

  async #respondTo(message: Message): Promise<void> {
    this.#handled.add(message);
    const label = ['Join', 'Answer', 'Choose for me'].find((it) => message.labels.includes(it));
    if (!label) return void this.person.type(wordFor(message), { replyTo: message });
    const outcome = await this.person.press(message, label);
    if (outcome.kind !== 'modal') return;
    const fields = outcome.modal.components.flatMap((it) => (it.type === Component.label ? it.component : []));
    const blanks = fields.filter(({ type }) => type === Component.textInput);
    await this.person.submit(outcome.modal, Object.fromEntries(blanks.map((it) => [it.custom_id, wordFor(message)])));
  }
}
