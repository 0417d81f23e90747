import { GatewayIntentBits, MessageFlags } from 'discord.js';
import type { Interaction } from '../people/interaction.js';
import type { Person } from '../people/person.js';
import type { Button, Row, Select } from '../rules/components.js';
import { Component } from '../rules/kinds.js';
import { mentionsIn } from '../rules/mentions.js';
import {
  type AllowedMentions,
  type Embed,
  FILES_IN_MESSAGE,
  type MessageBody,
  textsOf,
} from '../rules/message-body.js';
import { refuse } from '../rules/refusal.js';
import type { Channel } from './channel.js';
import type { Attachment, Upload } from './files.js';
import { messagePayload } from './payloads.js';
import type { Change, User, World } from './world.js';

export interface Draft extends MessageBody {
  uploads?: Upload[];
}

export interface Origin {
  channel: Channel;
  author: User;
  replyTo?: Message;
  /** The interaction that this answers. */
  interaction?: Interaction;
  /** A deferred reply, which shows as "thinking" until its first edit. */
  loading?: boolean;
  /** For a message from an earlier run, which keeps what it had then. */
  restored?: { id: string; postedAt: number; onlyFor?: Person };
}

const eventNames = { posted: 'MESSAGE_CREATE', edited: 'MESSAGE_UPDATE', deleted: 'MESSAGE_DELETE' };

/** A message as it stands now: an edit changes this object. */
export class Message {
  readonly id: string;
  readonly channel: Channel;
  readonly author: User;
  readonly replyTo?: Message;
  readonly interaction?: Interaction;
  /** Set on a private (ephemeral) reply. */
  readonly onlyFor?: Person;
  readonly postedAt: number;
  /** Who was notified: ids of people and roles, and `everyone`. An edit notifies nobody. */
  readonly pings: string[];
  /** Who sees it highlighted now. */
  mentions: string[] = [];
  content = '';
  embeds: Embed[] = [];
  components: Row[] = [];
  attachments: Attachment[] = [];
  flags: number;
  loading: boolean;
  editedAt?: number;
  deleted = false;

  private constructor(
    private readonly world: World,
    origin: Origin,
    draft: Draft,
  ) {
    this.id = origin.restored?.id ?? world.nextId();
    this.postedAt = origin.restored?.postedAt ?? world.now();
    this.channel = origin.channel;
    this.author = origin.author;
    this.replyTo = origin.replyTo;
    this.interaction = origin.interaction;
    this.loading = origin.loading ?? false;
    this.onlyFor = (draft.flags ?? 0) & MessageFlags.Ephemeral ? origin.interaction?.person : origin.restored?.onlyFor;
    this.flags = (draft.flags ?? 0) & (MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications);
    if (!this.loading) this.#write(draft);
    this.pings = this.mentions;
  }

  static post(world: World, origin: Origin, draft: Draft): Message {
    const message = new Message(world, origin, draft);
    if (origin.channel.archived && !message.onlyFor) origin.channel.reopen();
    origin.channel.keep(message);
    message.#announce('posted', draft.nonce);
    return message;
  }

  /** All that it says: the content, then each embed's texts, a line each. */
  get text(): string {
    return [this.content, ...this.embeds.flatMap(textsOf)].filter(Boolean).join('\n');
  }

  get buttons(): Button[] {
    return this.components.flatMap((row) => row.components.filter((it) => it.type === Component.button));
  }

  get selects(): Select[] {
    return this.components.flatMap((row) => row.components.filter((it) => it.type !== Component.button));
  }

  /** The labels of the buttons that can be pressed. */
  get labels(): string[] {
    return this.buttons.flatMap((button) => (button.disabled ? [] : (button.label ?? button.emoji?.name ?? [])));
  }

  /** The bytes of an attachment, by default the first. */
  file(name?: string): Buffer | undefined {
    const attachment = this.attachments.find(({ filename }) => name === undefined || filename === name);
    return attachment && this.world.files.get(attachment.id)?.data;
  }

  /** Changes the parts that the draft names, and keeps the rest. */
  edit(draft: Draft): void {
    if (this.deleted) refuse('unknownMessage');
    this.#write(draft);
    // The time of an edit tells it from the one before, so it moves on even when the clock stands still.
    if (!this.loading) this.editedAt = Math.max(this.world.now(), (this.editedAt ?? 0) + 1);
    this.loading = false;
    this.#announce('edited');
  }

  delete(): void {
    if (this.deleted) refuse('unknownMessage');
    this.deleted = true;
    this.channel.forget(this);
    this.#announce('deleted');
  }

  #write(draft: Draft): void {
    const { uploads = [], attachments: listed } = draft;
    const content = draft.content === undefined ? this.content : (draft.content ?? '').trim();
    const embeds = draft.embeds === undefined ? this.embeds : (draft.embeds ?? []);
    const components = draft.components === undefined ? this.components : (draft.components ?? []);
    const kept = this.attachments.filter(({ id }) => listed === undefined || listed?.some((it) => it.id === id));
    const files = kept.length + uploads.length;
    if (!content && embeds.length + components.length + files === 0) refuse('emptyMessage');
    if (files > FILES_IN_MESSAGE) refuse('invalidBody', `a message holds ${FILES_IN_MESSAGE} files at most`);

    this.content = content;
    this.components = components;
    this.attachments = [...kept, ...uploads.map((upload) => this.world.files.add(upload))];
    this.embeds = this.attachments.length > 0 ? embeds.map((embed) => this.#withPictures(embed)) : embeds;
    if (draft.content !== undefined || this.editedAt === undefined) this.mentions = this.#mentions(draft);
  }

  #mentions({ allowed_mentions }: Draft): string[] {
    const byDefault: AllowedMentions = this.interaction
      ? { parse: ['users'] }
      : { parse: ['users', 'roles', 'everyone'], replied_user: true };
    const allowed = allowed_mentions ?? byDefault;
    const replied = this.replyTo && allowed.replied_user ? [this.replyTo.author.id] : [];
    return [...new Set([...mentionsIn(this.content, allowed), ...replied])];
  }

  #withPictures(embed: Embed): Embed {
    const located = (picture: Embed['image']): Embed['image'] => {
      const file = this.attachments.find(({ filename }) => picture?.url === `attachment://${filename}`);
      return file ? { url: file.url } : picture;
    };
    return { ...embed, image: located(embed.image), thumbnail: located(embed.thumbnail) };
  }

  #announce(kind: Change['kind'], nonce?: Draft['nonce']): void {
    // Discord also sends a bot its own private replies in servers, as if they were DMs.
    if (this.channel.recipient || this.onlyFor) {
      const data =
        kind === 'deleted'
          ? { id: this.id, channel_id: this.channel.id }
          : { ...messagePayload(this), channel_type: this.channel.type, nonce };
      this.world.emit('dispatch', { name: eventNames[kind], data, intent: GatewayIntentBits.DirectMessages });
    }
    this.world.emit('change', { kind, message: this });
  }
}
