import { EventEmitter } from 'node:events';
import type { LocalDiscord } from '../discord/local-discord.js';
import type { Person } from '../discord/people/person.js';
import type { Server } from '../discord/people/server.js';
import type { Modal } from '../discord/state/interaction.js';
import type { Switches } from '../protocol.js';
import { Autopilot } from './autopilot.js';

export interface Seat {
  person: Person;
  autopilot: Autopilot;
  /** The form that the page last opened for them. */
  modal?: Modal;
}

/** The practice server and the three players at it. Emits `change` when anything on the page may have changed. */
export class Table extends EventEmitter<{ change: [] }> {
  readonly server: Server;
  readonly seats: Seat[];

  constructor(readonly discord: LocalDiscord) {
    super();
    this.server = discord.addServer('Practice Room');
    this.server.addChannel('game-night');
    this.server.addChannel('general');
    this.server.addRole('Regulars');
    this.seats = ['Ada', 'Ben', 'Cleo'].map((name) => {
      const person = this.server.addPerson(name);
      return { person, autopilot: new Autopilot(person) };
    });
    discord.onChange(() => this.#changed());
    discord.state.on('commands', () => this.#changed());
  }

  switch({ person, autopilot }: Seat, { playsAlone, dmsClosed, moderator }: Partial<Switches>): void {
    if (playsAlone !== undefined) autopilot.on = playsAlone;
    if (dmsClosed !== undefined) person.dmsOpen = !dmsClosed;
    if (moderator !== undefined) this.server.admit(person, { moderator });
    this.#changed();
  }

  close(): void {
    for (const { autopilot } of this.seats) autopilot.on = false;
  }

  #changed(): void {
    for (const { autopilot } of this.seats) autopilot.wake();
    this.emit('change');
  }
}
