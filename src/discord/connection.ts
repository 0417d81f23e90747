import { DefaultRestOptions, DiscordAPIError, REST, RESTEvents, type RESTOptions, Routes } from 'discord.js';
import { z } from 'zod';
import { messageOf, UserError } from '../support/errors.js';
import { Budget } from './budget.js';

export interface ConnectionSettings {
  token: string;
  apiUrl: string | undefined;
  requestsPerSecond: number;
}

export const REJECTED_TOKEN =
  'Discord rejected DISCORD_TOKEN. In the Developer Portal, open your application, choose Bot, press Reset Token and put the new one in .env.';

/** The two ways in which the bot calls Discord's REST API. */
export class Connection {
  readonly budget: Budget;
  readonly options: Partial<RESTOptions>;
  /** With the bot's token, within the budget. */
  readonly rest: REST;
  /** For interactions, which have tokens of their own and cost none of the budget. */
  readonly free: REST;
  /** Known once the bot has logged in. */
  application: string | undefined;

  constructor({ token, apiUrl, requestsPerSecond }: ConnectionSettings) {
    // The budget replaces discord.js's own limiter, which knows of no other process and cannot say how much is left.
    const base = {
      api: apiUrl ?? DefaultRestOptions.api,
      globalRequestsPerSecond: Infinity,
      handlerSweepInterval: 60_000,
    };
    this.budget = new Budget(requestsPerSecond);
    this.options = {
      ...base,
      makeRequest: (url, init) => this.budget.spend(() => DefaultRestOptions.makeRequest(url, init)),
    };
    this.rest = new REST(this.options).setToken(token);
    this.free = new REST(base);
  }

  /** Hears the time on each of Discord's own replies. */
  onTime(listener: (time: number) => void): void {
    for (const client of [this.rest, this.free]) {
      client.on(RESTEvents.Response, (_, { ok, headers }) => {
        const time = Date.parse(headers.get('date') ?? '');
        if (ok && !Number.isNaN(time)) listener(time);
      });
    }
  }

  /** Also the first proof that Discord can be reached and accepts the token. */
  async recommendedShards(): Promise<number> {
    try {
      return z.object({ shards: z.number() }).parse(await this.rest.get(Routes.gatewayBot())).shards;
    } catch (error) {
      if (error instanceof DiscordAPIError && error.status === 401) throw new UserError(REJECTED_TOKEN);
      throw new UserError(
        `Cannot reach Discord at ${this.options.api}: ${messageOf(error)}. Check the network, and DISCORD_API_URL if you set it.`,
      );
    }
  }
}
