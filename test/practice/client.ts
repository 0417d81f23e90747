import { once } from 'node:events';
import { Client, GatewayIntentBits, Partials } from 'discord.js';
import { onTestFinished } from 'vitest';
import { LocalDiscord } from '../../src/practice/discord/local-discord.js';

export function newClient({ apiUrl }, options = {}) {
  return new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages],
    partials: [Partials.Channel, Partials.Message],
    shards: 'auto',
    ...options,
    rest: { api: apiUrl, retries: 0, globalRequestsPerSecond: 10_000, ...options.rest },
  });
}

/** A plain discord.js bot, logged in until the test ends. */
export async function logIn(discord, options = {}) {
  const client = newClient(discord, options);
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  return client;
}

/** A local Discord with one server, one channel, one person, and a clock that `clock.ahead` moves on. */
export async function smallWorld(options = {}) {
  const clock = { ahead: 0 };
  const discord = await LocalDiscord.start({ now: () => Date.now() + clock.ahead, windowScale: 0, ...options });
  onTestFinished(() => discord.close());
  const server = discord.addServer('Lighthouse');
  const channel = server.addChannel('games');
  const ann = server.addPerson('Ann');

  /** One request with the bot's token, and none of a client's retries. */
  async function call(method, path, body, headers = {}) {
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      headers: { authorization: `Bot ${discord.token}`, 'content-type': 'application/json', ...headers },
      body: body && JSON.stringify(body),
    });
    const { status } = response;
    return {
      status,
      headers: Object.fromEntries(response.headers),
      body: status === 204 ? undefined : await response.json(),
    };
  }
  const post = (body, to = channel) => call('POST', `/channels/${to.id}/messages`, body);
  return { discord, server, channel, ann, clock, call, post };
}

export const row = (...components) => ({ type: 1, components });
export const button = (label, more = {}) => ({ type: 2, style: 2, label, custom_id: label.toLowerCase(), ...more });
export const labelled = (label, component) => ({ type: 18, label, component });
export const option = (type, name, more = {}) => ({ type, name, description: `The ${name}`, ...more });
export const choicesOf = (...labels) => labels.map((label) => ({ label, value: label.toLowerCase() }));
