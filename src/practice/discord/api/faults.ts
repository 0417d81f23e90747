import { STATUS_CODES } from 'node:http';
import { Refusal } from '../rules/refusal.js';
import { type Answer, errorAnswer, type Scope, tooManyRequests } from './answer.js';

/** What goes wrong with one request. With only `wait`, it is late but otherwise fine. */
export interface Fault {
  /** Carry the request out first, so that the bot cannot tell that it worked. */
  applied?: boolean;
  /** Hold it for so many milliseconds, or until the promise settles. */
  wait?: number | Promise<unknown>;
  /** Answer with this HTTP status, such as 502. */
  status?: number;
  /** With `status`: answer as a proxy does, with a web page and no error code. */
  html?: boolean;
  /** Answer with one of Discord's error codes, such as 200000, and the status that goes with it. */
  code?: number;
  /** Answer 429, to be retried after so many seconds. For a `code` that comes as a 429, one second by default. */
  retryAfter?: number;
  /** Whose limit a 429 names. By default `user`. */
  scope?: Scope;
  /** Close the socket with no answer. */
  drop?: boolean;
}

export function faultAnswer({ status, html, code, retryAfter, scope = 'user' }: Fault): Answer | undefined {
  const refusal = code === undefined ? undefined : Refusal.withCode(code);
  if (retryAfter !== undefined || refusal?.status === 429) return tooManyRequests(retryAfter ?? 1, scope, refusal);
  if (refusal) return { ...errorAnswer(refusal), ...(status && { status }) };
  if (status === undefined) return undefined;
  const message = `${status}: ${STATUS_CODES[status] ?? 'Error'}`;
  return { status, body: html ? `<html><body><h1>${message}</h1></body></html>` : { code: 0, message } };
}
