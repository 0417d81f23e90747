import { randomInt } from 'node:crypto';
import { UserError } from '../../support/errors.js';
import type { Person } from '../discord/people/person.js';
import { Component } from '../discord/rules/kinds.js';
import type { Message } from '../discord/state/model.js';
import { inChannels, promptsFor } from './waiting.js';

/** Long enough to watch a prompt arrive. */
const THINKING_TIME = 600;
const WORDS = ['pickle', 'trombone', 'walrus', 'waffle', 'doorknob', 'noodle', 'cactus', 'slipper', 'teapot', 'yo-yo'];

/** The move of answering by DM, where the other moves are buttons' labels. */
const TYPING = Symbol('typing');

interface Move {
  message: Message;
  how: string | typeof TYPING;
}

/** The prompt's own example, which is the right kind of word, or else a noun. */
function wordFor({ text }: Message): string {
  const example = /example: (.+)/i.exec(text)?.[1]?.replace(/\\(.)|[*_]/g, '$1');
  return example ?? WORDS[randomInt(WORDS.length)] ?? '';
}

/** In the order to try them: a prompt is still open after Answer if the bot did not take the word. */
function waysToAnswer(message: Message): Move[] {
  const labels = ['Answer', 'Choose for me'].filter((it) => message.labels.includes(it));
  return labels.length > 0 ? labels.map((how) => ({ message, how })) : [{ message, how: TYPING }];
}

/** Plays for a person, knowing no game: it joins what can be joined, and answers whatever it is asked. */
export class Autopilot {
  on = false;
  readonly #made = new WeakMap<Message, Move['how'][]>();
  #thinking = false;

  constructor(private readonly person: Person) {}

  /** Call it whenever there may be something new to do. */
  wake(): void {
    if (!this.on || this.#thinking || !this.#next()) return;
    this.#thinking = true;
    setTimeout(() => this.#move(), THINKING_TIME).unref();
  }

  /** Call it when the person presses a button themselves, so that it is not pressed for them again. */
  notePress(message: Message, customId: string): void {
    const how = message.buttons.find((it) => it.custom_id === customId)?.label;
    // Answer only opens a form, which they may close.
    if (how && how !== 'Answer') this.#note({ message, how });
  }

  #note({ message, how }: Move): void {
    this.#made.set(message, [...(this.#made.get(message) ?? []), how]);
  }

  #next(): Move | undefined {
    const { person } = this;
    const joins = inChannels(person)
      .filter(({ labels, interaction }) => labels.includes('Join') && interaction?.person !== person)
      .map((message): Move => ({ message, how: 'Join' }));
    const moves = [...promptsFor(person).flatMap(waysToAnswer), ...joins];
    return moves.find(({ message, how }) => !this.#made.get(message)?.includes(how));
  }

  async #move(): Promise<void> {
    const move = this.on ? this.#next() : undefined;
    try {
      if (move) await this.#make(move);
    } catch (error) {
      // A form that wants more than a word is left for someone at the page.
      if (!(error instanceof UserError)) throw error;
    } finally {
      this.#thinking = false;
      this.wake();
    }
  }

  async #make({ message, how }: Move): Promise<void> {
    this.#note({ message, how });
    if (how === TYPING) return void this.person.type(wordFor(message), { replyTo: message });
    const outcome = await this.person.press(message, how);
    if (outcome.kind !== 'modal') return;
    const fields = outcome.modal.components.flatMap((it) => (it.type === Component.label ? it.component : []));
    const blanks = fields.filter(({ type }) => type === Component.textInput);
    await this.person.submit(outcome.modal, Object.fromEntries(blanks.map((it) => [it.custom_id, wordFor(message)])));
  }
}
