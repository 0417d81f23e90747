import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, messageOf } from '../../../support/errors.js';
import { Refusal, refuse } from '../rules/refusal.js';
import { pushBounded } from '../state/recent.js';
import { type Answer, errorAnswer, isInvalid, type Scope, send, tooManyRequests } from './answer.js';
import { type Fault, faultAnswer } from './faults.js';
import type { Buckets, Limit, Use } from './rate-limits.js';
import { type ApiRequest, type Handler, type Routes, readContent } from './request.js';

export type Interceptor = (request: ApiRequest) => Fault | undefined | Promise<Fault | undefined>;

export interface Refused {
  method: string;
  path: string;
  status: number;
  code: number;
  message: string;
}

const KEPT_REQUESTS = 5000;

/** The HTTP side of the API: the token, the rate limits, faults and the log, around the routes. */
export class Rest {
  readonly requests: ApiRequest[] = [];
  readonly refusals: Refused[] = [];
  readonly counts = { all: 0, counted: 0, rateLimited: 0, invalid: 0 };
  readonly interceptors = new Set<Interceptor>();
  readonly #routes: { pattern: RegExp; handler: Handler }[];

  constructor(
    routes: Routes,
    private readonly token: string,
    private readonly globalLimit: Limit,
    private readonly buckets: Buckets,
  ) {
    this.#routes = Object.entries(routes).map(([route, handler]) => ({
      pattern: new RegExp(`^${route.replace(/:\w+/g, '([^/]+)')}$`),
      handler,
    }));
  }

  async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const [target = '', query] = (incoming.url ?? '').split('?');
    const path = target.replace(/^\/api(\/v\d+)?/, '').replaceAll('%40', '@');
    const counted = !/^\/(interactions|webhooks)\//.test(path);
    const { method = 'GET' } = incoming;
    const request: ApiRequest = {
      method,
      path,
      query: new URLSearchParams(query),
      contentType: incoming.headers['content-type']?.split(';')[0] ?? '',
      body: undefined,
      uploads: [],
      counted,
    };

    const answer = await this.#answer(incoming, request).catch((error) => this.#refused(request, error));
    request.status = answer?.status;
    request.uploads = [];
    if (!answer) return void response.destroy();
    if (isInvalid(answer)) this.counts.invalid++;
    send(response, answer);
  }

  async #answer(incoming: IncomingMessage, request: ApiRequest): Promise<Answer | undefined> {
    Object.assign(request, await readContent(incoming));
    pushBounded(this.requests, request, KEPT_REQUESTS);
    this.counts.all++;
    if (request.counted) {
      this.counts.counted++;
      if (incoming.headers.authorization !== `Bot ${this.token}`) refuse('unauthorized');
      const use = this.globalLimit.use();
      if (!use.allowed) return this.#overLimit(use, 'global');
    }
    const use = this.buckets.use(request.method, request.path);
    const answer =
      use?.allowed === false
        ? this.#overLimit(use, 'user')
        : await this.#handle(request).catch((error) => this.#refused(request, error));
    return answer && { ...answer, headers: { ...use?.headers(), ...answer.headers } };
  }

  async #handle(request: ApiRequest): Promise<Answer | undefined> {
    for (const intercept of this.interceptors) {
      const fault = await intercept(request);
      if (fault) return this.#suffer(request, fault);
    }
    return this.#apply(request);
  }

  async #suffer(request: ApiRequest, fault: Fault): Promise<Answer | undefined> {
    const early = fault.applied ? this.#apply(request) : undefined;
    await (typeof fault.wait === 'number' ? sleep(fault.wait) : fault.wait);
    return fault.drop ? undefined : (faultAnswer(fault) ?? early ?? this.#apply(request));
  }

  #apply(request: ApiRequest): Answer {
    const line = `${request.method} ${request.path}`;
    for (const { pattern, handler } of this.#routes) {
      const match = pattern.exec(line);
      if (!match) continue;
      const body = handler(request, ...match.slice(1));
      return { status: body ? 200 : 204, body };
    }
    return refuse('notFound');
  }

  #overLimit(use: Use, scope: Scope): Answer {
    this.counts.rateLimited++;
    return tooManyRequests(use.secondsLeft(), scope);
  }

  #refused({ method, path }: ApiRequest, error: unknown): Answer | undefined {
    // A client that died part way through its request was refused nothing.
    if (codeOf(error) === 'ECONNRESET') return undefined;
    const refusal = error instanceof Refusal ? error : new Refusal(500, 0, messageOf(error));
    const { status, code, message } = refusal;
    pushBounded(this.refusals, { method, path, status, code, message }, KEPT_REQUESTS);
    return errorAnswer(refusal);
  }
}
