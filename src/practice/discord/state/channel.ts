import { ChannelType, PermissionFlagsBits, type PermissionsString } from 'discord.js';
import type { Account, Channel, Message, ServerInfo, User } from './model.js';
import { channelPayload } from './payloads.js';
import { bitsOf, MEMBER } from './permissions.js';
import type { State } from './state.js';

const KEPT_MESSAGES = 1000;

interface Place {
  id?: string;
  name: string;
  server?: ServerInfo;
  parent?: Channel;
  recipient?: Account;
}

export class LocalChannel implements Channel {
  readonly id: string;
  readonly name: string;
  readonly server?: ServerInfo;
  readonly parent?: Channel;
  readonly recipient?: Account;
  archived = false;
  locked = false;
  deleted = false;
  readonly #messages = new Map<string, Message>();
  #botPermissions?: bigint;

  constructor(
    private readonly state: State,
    place: Place,
  ) {
    this.id = place.id ?? state.nextId();
    this.name = place.name;
    this.server = place.server;
    this.parent = place.parent;
    this.recipient = place.recipient;
    state.channels.set(this.id, this);
    this.server?.channels.add(this);
    this.#announce('CREATE');
  }

  get type(): ChannelType {
    if (this.recipient) return ChannelType.DM;
    return this.parent ? ChannelType.PublicThread : ChannelType.GuildText;
  }

  get messages(): Message[] {
    return this.seenBy(undefined);
  }

  seenBy(person: User | undefined): Message[] {
    return [...this.#messages.values()].filter(({ onlyFor }) => !onlyFor || onlyFor === person);
  }

  message(id: string): Message | undefined {
    return this.#messages.get(id);
  }

  keep(message: Message): void {
    this.#messages.set(message.id, message);
    if (this.#messages.size <= KEPT_MESSAGES) return;
    const [oldest] = this.#messages.values();
    if (oldest) this.forget(oldest);
  }

  forget(message: Message): void {
    this.#messages.delete(message.id);
  }

  get botPermissions(): bigint {
    return this.#botPermissions ?? this.parent?.botPermissions ?? MEMBER;
  }

  botMay(permission: PermissionsString): boolean {
    return (this.botPermissions & PermissionFlagsBits[permission]) !== 0n;
  }

  denyBot(...permissions: PermissionsString[]): void {
    this.#botPermissions = this.botPermissions & ~bitsOf(...permissions);
  }

  allowBot(...permissions: PermissionsString[]): void {
    this.#botPermissions = this.botPermissions | bitsOf(...permissions);
  }

  addThread(name: string, { id }: { id?: string } = {}): Channel {
    return new LocalChannel(this.state, { id, name, server: this.server, parent: this });
  }

  archive({ locked = false } = {}): void {
    this.archived = true;
    this.locked = locked;
    this.#announce('UPDATE');
  }

  reopen(): void {
    this.archived = false;
    this.locked = false;
    this.#announce('UPDATE');
  }

  delete(): void {
    this.#announce('DELETE');
    for (const channel of this.server?.channels ?? []) {
      if (channel !== this && channel.parent !== this) continue;
      channel.deleted = true;
      this.state.channels.delete(channel.id);
      this.server?.channels.delete(channel);
    }
  }

  #announce(what: 'CREATE' | 'UPDATE' | 'DELETE'): void {
    this.server?.tellBot(`${this.parent ? 'THREAD' : 'CHANNEL'}_${what}`, channelPayload(this));
  }
}
