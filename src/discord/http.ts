import { STATUS_CODES } from 'node:http';
import type { RESTOptions, ResponseLike } from 'discord.js';
import { type Dispatcher, Headers, request } from 'undici';

/**
 * What discord.js does by default, but for the reply. Its own is an object literal with a getter, which in Node 20 keeps
 * the whole exchange alive until a full collection.
 */
export const sendRequest: RESTOptions['makeRequest'] = async (url, { method, headers, body, signal }) =>
  new Reply(await request(url, { method, headers, body, signal } as Dispatcher.RequestOptions));

class Reply implements ResponseLike {
  readonly status: number;
  readonly headers: Headers;
  readonly body: Dispatcher.ResponseData['body'];

  constructor({ statusCode, headers, body }: Dispatcher.ResponseData) {
    this.status = statusCode;
    this.headers = new Headers(headers as Record<string, string>);
    this.body = body;
  }

  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  get statusText(): string {
    return STATUS_CODES[this.status] ?? '';
  }

  get bodyUsed(): boolean {
    return this.body.bodyUsed;
  }

  arrayBuffer(): Promise<ArrayBuffer> {
    return this.body.arrayBuffer();
  }

  json(): Promise<unknown> {
    return this.body.json();
  }

  text(): Promise<string> {
    return this.body.text();
  }
}
