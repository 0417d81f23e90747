import { MessageFlags, RESTJSONErrorCodes, Routes } from 'discord.js';
import PQueue from 'p-queue';
import { z } from 'zod';
import type {
  BoardHandle,
  DmPage,
  Failed,
  MessageRef,
  OutgoingMessage,
  SendRequest,
  Sent,
  Transport,
} from '../engine/index.js';
import type { Mention } from '../games/kit/mentions.js';
import type { Clock } from '../support/clock.js';
import { codeOf } from '../support/errors.js';
import { compareIds } from '../support/snowflakes.js';
import { MINUTE } from '../support/time.js';
import type { Connection } from './connection.js';
import { failed } from './failures.js';
import { lookUpName } from './names.js';
import { createdSchema, readDm } from './payloads.js';
import { type Part, render } from './render.js';

/** Discord gives a token 15 minutes, and a nonce "a few". */
const TOKEN_LIFE = 14 * MINUTE;
const NONCE_LIFE = MINUTE;
const PAGE = 100;

const editedSchema = createdSchema.extend({ flags: z.number().optional() });

const postedSchema = z.object({
  id: z.string(),
  author: z.object({ bot: z.boolean().optional() }),
  timestamp: z.string(),
  content: z.string().default(''),
  embeds: z.array(z.object({ title: z.string().optional(), description: z.string().optional() })).default([]),
  components: z
    .array(z.object({ components: z.array(z.object({ custom_id: z.string().optional() })).default([]) }))
    .default([]),
});

/** Sends by raw REST with ids, so that any process can reach any channel and no cache is needed. */
export class DiscordTransport implements Transport {
  /** discord.js opens DMs one at a time anyway, but in order of arrival, which would let one server hog them. */
  readonly #openings = new PQueue({ concurrency: 1 });

  constructor(
    private readonly discord: Connection,
    private readonly clock: Clock,
  ) {}

  room(): number {
    return this.discord.budget.room();
  }

  isQuiet(): boolean {
    return this.discord.budget.isQuiet();
  }

  async send(request: SendRequest): Promise<Sent | Failed> {
    try {
      const channel = await this.#channelFor(request);
      const earlier = await this.#mayHaveSent(channel, request);
      const messages: string[] = [];
      for (const [index, part] of render(request).entries()) {
        const found = earlier.find(({ id, likeness }) => likeness === likenessOf(part.body) && !messages.includes(id));
        const id =
          found?.id ??
          (await this.#post(channel, part, `${request.nonce}${index}`, index === 0 ? request.replyTo : undefined));
        messages.push(id);
      }
      return { channel, messages };
    } catch (error) {
      return failed(error);
    }
  }

  async drawBoard(board: BoardHandle, outgoing: OutgoingMessage): Promise<{ message: string | null } | Failed> {
    const { rest, free, application } = this.discord;
    const [{ body }] = render(outgoing);
    if (board.token && application && this.clock.now() - board.tokenAt < TOKEN_LIFE) {
      try {
        const edited = await free.patch(Routes.webhookMessage(application, board.token), { body, auth: false });
        const { data } = editedSchema.safeParse(edited);
        // The token's message is private if the command that started the game was deferred, or seemed to fail.
        if (!((data?.flags ?? 0) & MessageFlags.Ephemeral)) return { message: data?.id ?? null };
      } catch (error) {
        if (failed(error).failure !== 'no-message') return failed(error);
      }
    }
    if (!board.message) return { failure: 'no-message', cause: 'The board was never posted.' };
    return rest
      .patch(Routes.channelMessage(board.channel, board.message), { body })
      .then(() => ({ message: board.message }), failed);
  }

  async edit({ channel, id }: MessageRef, outgoing: OutgoingMessage, part?: 'controls'): Promise<Sent | Failed> {
    try {
      const [{ body }] = render(outgoing);
      await this.discord.rest.patch(Routes.channelMessage(channel, id), {
        body: part ? { components: body.components } : body,
      });
      return { channel, messages: [id] };
    } catch (error) {
      return failed(error);
    }
  }

  async remove({ channel, id }: MessageRef): Promise<Sent | Failed> {
    try {
      await this.discord.rest.delete(Routes.channelMessage(channel, id));
    } catch (error) {
      if (codeOf(error) !== RESTJSONErrorCodes.UnknownMessage) return failed(error);
    }
    return { channel, messages: [] };
  }

  async readDms(channel: string, after: string): Promise<DmPage | Failed> {
    try {
      const page = z.array(createdSchema.loose()).parse(await this.#read(channel, { after }));
      page.sort((a, b) => compareIds(a.id, b.id));
      return { messages: page.flatMap((message) => readDm(message) ?? []), next: page[PAGE - 1]?.id };
    } catch (error) {
      return failed(error);
    }
  }

  nameOf(mention: Mention, servers: readonly string[]): Promise<string | undefined> {
    return lookUpName(this.discord.rest, mention, servers).catch(() => undefined);
  }

  async #channelFor({ to, place = 0 }: SendRequest): Promise<string> {
    if ('channel' in to) return to.channel;
    const open = (): Promise<unknown> =>
      this.discord.rest.post(Routes.userChannels(), { body: { recipient_id: to.player } });
    return to.dmChannel ?? createdSchema.parse(await this.#openings.add(open, { priority: -place })).id;
  }

  async #post(channel: string, { body, files }: Part, nonce: string, replyTo?: string): Promise<string> {
    const message_reference = replyTo && { message_id: replyTo, fail_if_not_exists: false };
    const sent = await this.discord.rest.post(Routes.channelMessages(channel), {
      body: { ...body, nonce, enforce_nonce: true, message_reference },
      files,
    });
    return createdSchema.parse(sent).id;
  }

  /** The bot's messages since the first try, once that is too long ago for its nonce to stop a repeat. */
  async #mayHaveSent(channel: string, { triedAt }: SendRequest): Promise<{ id: string; likeness: string }[]> {
    if (triedAt === undefined || this.clock.now() - triedAt < NONCE_LIFE) return [];
    const recent = z.array(postedSchema).parse(await this.#read(channel, {}));
    return recent
      .filter(({ author, timestamp }) => author.bot && Date.parse(timestamp) > triedAt - NONCE_LIFE)
      .map((message) => ({ id: message.id, likeness: likenessOf(message) }))
      .reverse();
  }

  #read(channel: string, query: { after?: string }): Promise<unknown> {
    return this.discord.rest.get(Routes.channelMessages(channel), {
      query: new URLSearchParams({ ...query, limit: String(PAGE) }),
    });
  }
}

/** History shows no nonces. Letters and digits alone are compared, since Discord may strip other characters. */
function likenessOf({ content, embeds, components }: Part['body'] | z.infer<typeof postedSchema>): string {
  const ids = components.flatMap((row) =>
    row.components.map((control) => ('custom_id' in control ? control.custom_id : '')),
  );
  return [content, ...embeds.flatMap(({ title, description }) => [title, description]), ...ids]
    .join('')
    .replace(/[^\p{L}\p{N}]/gu, '');
}
