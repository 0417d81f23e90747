import type { ServerResponse } from 'node:http';
import type { Refusal } from '../rules/refusal.js';

export interface Answer {
  status: number;
  /** An object goes as JSON, and a string as HTML. */
  body?: object | string;
  headers?: Record<string, string>;
}

/** Whose limit was reached: the bot's on one route, the bot's over all routes, or everyone's on one resource. */
export type Scope = 'user' | 'global' | 'shared';

export const errorAnswer = ({ status, code, message }: Refusal): Answer => ({ status, body: { code, message } });

export function tooManyRequests(seconds: number, scope: Scope, refusal?: Refusal): Answer {
  const global = scope === 'global';
  const { code, message = 'You are being rate limited.' } = refusal ?? {};
  return {
    status: 429,
    body: { message, code, retry_after: seconds, global },
    headers: {
      'retry-after': String(seconds),
      'x-ratelimit-scope': scope,
      ...(global && { 'x-ratelimit-global': 'true' }),
    },
  };
}

/** Whether it counts towards the 10,000 in 10 minutes for which Discord bans an address. */
export function isInvalid({ status, headers }: Answer): boolean {
  return status === 401 || status === 403 || (status === 429 && headers?.['x-ratelimit-scope'] !== 'shared');
}

export function send(response: ServerResponse, { status, body, headers }: Answer): void {
  if (!body) return void response.writeHead(status, headers).end();
  const [type, text] = typeof body === 'string' ? ['text/html', body] : ['application/json', JSON.stringify(body)];
  response.writeHead(status, { 'content-type': type, 'content-length': Buffer.byteLength(text), ...headers }).end(text);
}
