import { z } from 'zod';
import { codeOf, messageOf, UserError } from '../../../support/errors.js';
import { duration, MINUTE, SECOND } from '../../../support/time.js';
import { type Check, type Finding, ok, problem, warning } from './finding.js';

const DISCORD = 'https://discord.com/api';
const PATIENCE = 10 * SECOND;
const WHERE = 'docs/going-live.md shows where to get a token.';

const gateway = z.object({
  shards: z.number(),
  session_start_limit: z.object({ total: z.number(), remaining: z.number(), reset_after: z.number() }),
});

/** It asks over REST alone, so it spends none of the day's logins. */
export const check: Check = {
  needs: ['DISCORD_TOKEN', 'DISCORD_API_URL', 'NODE_ENV'],
  async run({ token, apiUrl = DISCORD, production }) {
    if (token === undefined) {
      return production
        ? [problem(`DISCORD_TOKEN is not set, and NODE_ENV=production needs it. ${WHERE}`)]
        : [ok(`DISCORD_TOKEN is not set, so parlor start opens the practice room. ${WHERE}`)];
    }
    const logins = checkLogins(await ask(apiUrl, token, '/gateway/bot', gateway));
    const { applicationSchema, checkApplication } = await import('./application.js');
    const application = await ask(apiUrl, token, '/applications/@me', applicationSchema);
    return [
      ok(`Discord accepts it, for the application ${application.name}.`),
      ...logins,
      ...checkApplication(application),
    ];
  },
};

function checkLogins({ shards, session_start_limit: limit }: z.infer<typeof gateway>): Finding[] {
  if (limit.remaining >= limit.total / 2) return [];
  const wait = duration(Math.max(1, Math.ceil(limit.reset_after / MINUTE)) * MINUTE);
  const text = `Only ${limit.remaining} of the day’s ${limit.total} logins are left, for the next ${wait}. Stop any process that keeps restarting: Discord resets the token when they run out.`;
  return [limit.remaining < shards ? problem(text) : warning(text)];
}

async function ask<T>(api: string, token: string, path: string, schema: z.ZodType<T>): Promise<T> {
  const unreachable = (cause: string): UserError =>
    new UserError(
      `Cannot reach Discord at ${new URL(api).origin}: ${cause}. Check the network, and DISCORD_API_URL if you set it.`,
    );
  const response = await fetch(`${api}/v10${path}`, {
    headers: { authorization: `Bot ${token}`, 'user-agent': 'DiscordBot (parlor-bot, 1)' },
    signal: AbortSignal.timeout(PATIENCE),
  }).catch((error: Error) => {
    // The error's own message may quote the URL, with a proxy's password in it.
    throw unreachable(error.cause ? String(codeOf(error.cause) ?? messageOf(error.cause)) : error.name);
  });
  const { data } = schema.safeParse(await response.json().catch(() => undefined));
  if (response.status === 401) throw rejected(token);
  if (response.status === 429) throw new UserError('Discord is rate-limiting this bot or machine. Try again later.');
  if (!response.ok) throw unreachable(`it answered with HTTP ${response.status}`);
  if (data === undefined) throw unreachable('the answer was not from Discord’s API');
  return data;
}

function rejected(token: string): UserError {
  const hint =
    token.split('.').length === 3 ? '' : ' A bot token has two dots: this may be the client secret or public key.';
  return new UserError(
    `Discord rejected DISCORD_TOKEN.${hint} Get a new one with Reset Token, on your application’s Bot page in the Developer Portal.`,
  );
}
