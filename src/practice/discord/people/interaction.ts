import { randomUUID } from 'node:crypto';
import { InteractionContextType, type InteractionType } from 'discord.js';
import { SECOND } from '../../../support/time.js';
import type { Choice } from '../rules/commands.js';
import type { ModalBody } from '../rules/components.js';
import { FILE_BYTES } from '../rules/message-body.js';
import type { Channel } from '../world/channel.js';
import type { Message } from '../world/message.js';
import { channelPayload, memberPayload, messagePayload, userPayload } from '../world/payloads.js';
import type { World } from '../world/world.js';
import type { Person } from './person.js';

const FIRST_RESPONSE = 3 * SECOND;
const NO_RESPONSE: Outcome = { kind: 'failed', reason: 'The bot did not respond within 3 seconds.' };

/** A modal that is open on someone's screen, and the interaction that opened it. */
export interface Modal extends ModalBody {
  openedBy: Interaction;
}

/** What a person sees come of a command, a press or a form. `text` is the message's text at that moment. */
export type Outcome =
  | { kind: 'message'; message: Message; text: string; private: boolean }
  | { kind: 'update'; message: Message; text: string }
  | { kind: 'modal'; modal: Modal }
  | { kind: 'choices'; choices: Choice[] }
  /** The bot deferred an update, and then changed nothing through the interaction. */
  | { kind: 'acknowledged' }
  | { kind: 'failed'; reason: string };

export interface Action {
  type: InteractionType;
  person: Person;
  channel: Channel;
  /** The message whose component was used. */
  source?: Message;
  /** Such as `/madlib start`. */
  commandName?: string;
}

export class Interaction {
  readonly id: string;
  readonly token = randomUUID();
  readonly type: InteractionType;
  readonly person: Person;
  readonly channel: Channel;
  readonly source?: Message;
  readonly commandName?: string;
  readonly createdAt: number;
  readonly outcome: Promise<Outcome>;
  state: 'waiting' | 'answered' | 'missed' = 'waiting';
  /** What `@original` means for this token. */
  original?: Message;
  #resolve?: (outcome: Outcome) => void;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly world: World,
    action: Action,
  ) {
    this.id = world.nextId();
    this.createdAt = world.now();
    this.type = action.type;
    this.person = action.person;
    this.channel = action.channel;
    this.source = action.source;
    this.commandName = action.commandName;
    this.outcome = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  send(data: object): Promise<Outcome> {
    const { server, deleted } = this.channel;
    if (deleted || (server && !(server.hasBot && server.available))) {
      this.settle({ kind: 'failed', reason: 'The bot cannot be reached from this channel.' });
      return this.outcome;
    }
    this.world.interactions.set(this.token, this);
    this.settleAfter(FIRST_RESPONSE, NO_RESPONSE);
    this.world.emit('dispatch', { name: 'INTERACTION_CREATE', data: this.#payload(data), serverId: server?.id });
    return this.outcome;
  }

  /** The 3 seconds also run out when the clock is moved past them. */
  checkDeadline(): void {
    if (this.state === 'waiting' && this.world.now() - this.createdAt > FIRST_RESPONSE) this.settle(NO_RESPONSE);
  }

  /** Tells the person what happened. Only the first call counts. */
  settle(outcome: Outcome): void {
    clearTimeout(this.#timer);
    if (this.state === 'waiting') this.state = 'missed';
    this.#resolve?.(outcome);
    this.#resolve = undefined;
  }

  /** Settles after a wait in real time, unless something else does first. */
  settleAfter(wait: number, outcome: Outcome): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.settle(outcome), wait).unref();
  }

  settleWith(message: Message): void {
    const { text, onlyFor } = message;
    if (message === this.source) this.settle({ kind: 'update', message, text });
    else this.settle({ kind: 'message', message, text, private: onlyFor !== undefined });
  }

  #payload(data: object): object {
    const { channel, person, source } = this;
    const { server } = channel;
    const where = server
      ? {
          context: InteractionContextType.Guild,
          guild_id: server.id,
          guild: { id: server.id, locale: 'en-US', features: [] },
          guild_locale: 'en-US',
          member: memberPayload(person, person.permissionsIn(server)),
        }
      : { context: InteractionContextType.BotDM, user: userPayload(person) };
    return {
      id: this.id,
      application_id: this.world.bot.id,
      type: this.type,
      token: this.token,
      version: 1,
      data,
      ...where,
      channel_id: channel.id,
      channel: channelPayload(channel),
      message: source && messagePayload(source),
      app_permissions: String(channel.botPermissions),
      locale: 'en-US',
      entitlements: [],
      authorizing_integration_owners: { 0: server?.id ?? '0' },
      attachment_size_limit: FILE_BYTES,
    };
  }
}
