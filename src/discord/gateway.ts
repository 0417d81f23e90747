import { EventEmitter } from 'node:events';
import {
  Client,
  GatewayDispatchEvents as Dispatch,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
} from 'discord.js';
import { z } from 'zod';
import type { DirectMessage, Shards } from '../engine/index.js';
import { messageOf, UserError } from '../support/errors.js';
import { type Connection, REJECTED_TOKEN } from './connection.js';
import { readDm, snowflake, typedText } from './payloads.js';

export interface GatewayEvents {
  interaction: [payload: unknown];
  dm: [dm: DirectMessage];
  /** `missedEvents` is false after a resume, which replays them. */
  shardBack: [id: number, missedEvents: boolean];
  shardAway: [id: number];
  /** Every server of a shard that has just connected, outages included. */
  roll: [shard: number, servers: string[]];
  serverJoined: [id: string];
  /** The bot was removed from it. An outage is not a removal. */
  serverLeft: [id: string];
  channelDeleted: [server: string, channel: string];
  /** Discord closed a connection for good. */
  fatal: [error: UserError];
  problem: [error: unknown];
}

const readySchema = z.object({
  application: z.object({ id: snowflake }),
  guilds: z.array(z.object({ id: snowflake })),
});
const serverSchema = z.object({ id: snowflake, name: typedText.optional(), unavailable: z.boolean().optional() });
const channelSchema = z.object({ id: snowflake, guild_id: snowflake.optional() });

const FATAL_CLOSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: REJECTED_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused a shard. Check SHARD_COUNT and SHARD_IDS.',
  [GatewayCloseCodes.ShardingRequired]:
    'The bot is in too many servers for its shards. Raise SHARD_COUNT, or unset it.',
};

/** Events in. It listens to raw dispatches, which need no cache and do not wait for every shard to be ready. */
export class Gateway extends EventEmitter<GatewayEvents> {
  readonly #client: Client;
  readonly #serverNames = new Map<string, string>();

  constructor(connection: Connection, shards: Shards) {
    super();
    this.#client = new Client({
      intents: [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages],
      shards: shards.ids,
      shardCount: shards.count,
      rest: connection.options,
      makeCache: Options.cacheWithLimits({
        MessageManager: 0,
        UserManager: 0,
        GuildMemberManager: 0,
        GuildEmojiManager: 0,
        GuildStickerManager: 0,
        GuildScheduledEventManager: 0,
        PresenceManager: 0,
        ThreadManager: 0,
        ThreadMemberManager: 0,
        VoiceStateManager: 0,
        StageInstanceManager: 0,
      }),
    });
    this.#followShards(connection);
    this.#followServers();
    this.#listen(Dispatch.InteractionCreate, (payload) => this.emit('interaction', payload));
    this.#listen(Dispatch.MessageCreate, (payload) => this.#dm(readDm(payload)));
    this.#listen(Dispatch.MessageUpdate, (payload) => {
      // A link preview arrives as an update too, with no time of editing.
      const dm = readDm(payload);
      if (dm?.editedAt) this.#dm(dm);
    });
  }

  /** Interactions do not carry it. */
  serverName(id: string): string {
    return this.#serverNames.get(id) ?? 'a server';
  }

  async logIn(token: string): Promise<void> {
    await this.#client.login(token).catch((error: unknown) => {
      throw new UserError(
        /token|authentication/i.test(messageOf(error))
          ? REJECTED_TOKEN
          : `Cannot log in to Discord: ${messageOf(error)}`,
      );
    });
  }

  async close(): Promise<void> {
    this.removeAllListeners();
    await this.#client.destroy();
  }

  #followShards(connection: Connection): void {
    this.#listen(Dispatch.Ready, (payload, shard) => {
      const { application, guilds } = readySchema.parse(payload);
      connection.application = application.id;
      const servers = guilds.map(({ id }) => id);
      for (const id of servers) this.#serverNames.set(id, this.serverName(id));
      this.emit('shardBack', shard, true);
      this.emit('roll', shard, servers);
    });
    this.#client
      .on(Events.ShardResume, (shard) => this.emit('shardBack', shard, false))
      .on(Events.ShardReconnecting, (shard) => this.emit('shardAway', shard))
      .on(Events.ShardDisconnect, ({ code }, shard) => {
        this.emit('shardAway', shard);
        this.emit(
          'fatal',
          new UserError(FATAL_CLOSES[code] ?? `Discord closed shard ${shard} for good, with code ${code}.`),
        );
      })
      .on(Events.ShardError, (error) => this.emit('problem', error))
      .on(Events.Error, (error) => this.emit('problem', error));
  }

  #followServers(): void {
    for (const event of [Dispatch.GuildCreate, Dispatch.GuildUpdate]) {
      this.#listen(event, (payload) => {
        const { id, name } = serverSchema.parse(payload);
        // discord.js reads this same object next, and has no supported way to turn these two caches off.
        Object.assign(payload as object, { channels: [], roles: [] });
        if (!this.#serverNames.has(id)) this.emit('serverJoined', id);
        this.#serverNames.set(id, name ?? this.serverName(id));
      });
    }
    this.#listen(Dispatch.GuildDelete, (payload) => {
      const { id, unavailable } = serverSchema.parse(payload);
      if (unavailable) return;
      this.#serverNames.delete(id);
      this.emit('serverLeft', id);
    });
    for (const event of [Dispatch.ChannelDelete, Dispatch.ThreadDelete]) {
      this.#listen(event, (payload) => {
        const { id, guild_id } = channelSchema.parse(payload);
        if (guild_id) this.emit('channelDeleted', guild_id, id);
      });
    }
  }

  #dm(dm: DirectMessage | undefined): void {
    if (dm) this.emit('dm', dm);
  }

  #listen(event: Dispatch, listener: (payload: unknown, shard: number) => void): void {
    this.#client.ws.on(event, (payload: unknown, shard: number) => {
      try {
        listener(payload, shard);
      } catch (error) {
        this.emit('problem', error);
      }
    });
  }
}
