import { randomBytes } from 'node:crypto';
import {
  DefaultRestOptions,
  DiscordAPIError,
  type InternalRequest,
  RateLimitError,
  REST,
  RESTJSONErrorCodes,
  RequestMethod,
  type RouteLike,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { Budget } from '../../../discord/budget.js';
import type { ConnectionSettings } from '../../../discord/connection.js';
import { createdSchema } from '../../../discord/payloads.js';
import type { Part } from '../../../discord/render.js';
import type { MessageRef } from '../../../engine/index.js';
import { codeOf } from '../../../support/errors.js';
import { SECOND } from '../../../support/time.js';
import { differenceBetween, type Kept, keptSchema } from './read-back.js';

/** A channel's ordinary limit passes within this. */
const LONGEST_WAIT = 7 * SECOND;
/** For all such waits together, and as much again for deleting. */
const PATIENCE = 20 * SECOND;

export type Settings = Pick<ConnectionSettings, 'token' | 'apiUrl' | 'requestsPerSecond'>;

export interface Cleared {
  deleted: number;
  /** Without an `id`, it is not known whether the message went out. */
  left: { channel: string; id?: string; error: unknown }[];
}

/**
 * The rehearsal's requests. Unlike the bot's transport it throws Discord's own errors, gives up on a long wait, and
 * remembers what it posted.
 */
export class RehearsalApi {
  readonly #rest: REST;
  readonly #posted: MessageRef[] = [];
  /** Posts that got no clear answer, and so may have gone out. */
  readonly #unsure: { channel: string; part: Part }[] = [];
  #waited = 0;

  constructor(private readonly settings: Settings) {
    const budget = new Budget(settings.requestsPerSecond);
    this.#rest = new REST({
      api: settings.apiUrl ?? DefaultRestOptions.api,
      timeout: 10 * SECOND,
      retries: 1,
      makeRequest: (url, init) => budget.spend(() => DefaultRestOptions.makeRequest(url, init)),
      rejectOnRateLimit: ({ retryAfter }) => {
        this.#waited += retryAfter;
        return retryAfter > LONGEST_WAIT || this.#waited > PATIENCE;
      },
    });
  }

  async get<T>(route: RouteLike, schema: z.ZodType<T>, query?: Record<string, string>): Promise<T> {
    return schema.parse(await this.#request(RequestMethod.Get, route, { query: new URLSearchParams(query) }));
  }

  async openDm(user: string): Promise<string> {
    const opened = await this.#request(RequestMethod.Post, Routes.userChannels(), { body: { recipient_id: user } });
    return createdSchema.parse(opened).id;
  }

  async post(channel: string, part: Part, replyTo?: string): Promise<string> {
    const message_reference = replyTo && { message_id: replyTo, fail_if_not_exists: false };
    const body = { ...silenced(part), nonce: randomBytes(10).toString('hex'), enforce_nonce: true, message_reference };
    try {
      const sent = await this.#request(RequestMethod.Post, Routes.channelMessages(channel), {
        body,
        files: part.files,
      });
      const { id } = createdSchema.parse(sent);
      this.#posted.push({ channel, id });
      return id;
    } catch (error) {
      if (!(error instanceof DiscordAPIError || error instanceof RateLimitError)) this.#unsure.push({ channel, part });
      throw error;
    }
  }

  async edit({ channel, id }: MessageRef, part: Part): Promise<void> {
    await this.#request(RequestMethod.Patch, Routes.channelMessage(channel, id), {
      body: silenced(part),
      files: part.files,
    });
  }

  /** The channel's history from a message on, or its latest. Without Read Message History, Discord gives none. */
  history(channel: string, from?: string): Promise<Kept[]> {
    const query = { limit: '50', ...(from && { after: String(BigInt(from) - 1n) }) };
    // Other people's messages are not read, and may have any shape.
    const page = z.array(keptSchema.optional().catch(undefined)).transform((all) => all.flatMap((kept) => kept ?? []));
    return this.get(Routes.channelMessages(channel), page, query);
  }

  /** Deletes what this rehearsal posted as the user `bot`, and nothing that a running bot did. */
  async clearUp(bot: string): Promise<Cleared> {
    const cleared: Cleared = { deleted: 0, left: [] };
    this.#waited = 0;
    for (const { channel, part } of this.#unsure) {
      try {
        const recent = await this.history(channel, this.#posted.findLast((posted) => posted.channel === channel)?.id);
        const found = recent.find((kept) => kept.author.id === bot && !differenceBetween(part, kept));
        if (found) this.#posted.push({ channel, id: found.id });
      } catch (error) {
        cleared.left.push({ channel, error });
      }
    }
    let unanswered: unknown;
    for (const { channel, id } of this.#posted) {
      try {
        if (unanswered) throw unanswered;
        await this.#request(RequestMethod.Delete, Routes.channelMessage(channel, id));
        cleared.deleted++;
      } catch (error) {
        if (codeOf(error) !== RESTJSONErrorCodes.UnknownMessage) cleared.left.push({ channel, id, error });
        // Waiting out a silent Discord once for each message would take minutes.
        if (error instanceof Error && error.name === 'AbortError') unanswered = error;
      }
    }
    return cleared;
  }

  #request(method: RequestMethod, fullRoute: RouteLike, data: Partial<InternalRequest> = {}): Promise<unknown> {
    // discord.js forgets the token after a 401, and there may still be messages to delete.
    return this.#rest.setToken(this.settings.token).request({ ...data, method, fullRoute });
  }
}

/** A mention still shows, and notifies nobody. */
function silenced({ body }: Part): Part['body'] {
  return { ...body, allowed_mentions: { parse: [] } };
}
