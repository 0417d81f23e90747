import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, messageOf } from '../../../support/errors.js';
import { SECOND } from '../../../support/time.js';
import { Refusal, refuse } from '../rules/refusal.js';
import { pushBounded } from '../state/recent.js';
import { type Answer, errorAnswer, isInvalid, send, tooManyRequests } from './answer.js';
import { type Fault, faultAnswer } from './faults.js';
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

/** The HTTP side of the API: the token, the rate limit, faults and the log, around the routes. */
export class Rest {
  readonly requests: ApiRequest[] = [];
  readonly refusals: Refused[] = [];
  readonly counts = { all: 0, counted: 0, rateLimited: 0, invalid: 0 };
  readonly interceptors = new Set<Interceptor>();
  readonly #routes: { pattern: RegExp; handler: Handler }[];
  #window = { endsAt: 0, used: 0 };

  constructor(
    routes: Routes,
    private readonly token: string,
    private readonly requestsPerSecond: number,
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
      const wait = this.#spendBudget();
      if (wait > 0) return tooManyRequests(wait / SECOND, 'global');
    }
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

  /** Takes one request from this second's budget, or says how long to wait. Clients wait in real time, so this does. */
  #spendBudget(): number {
    const now = performance.now();
    if (now >= this.#window.endsAt) this.#window = { endsAt: now + SECOND, used: 0 };
    if (++this.#window.used <= this.requestsPerSecond) return 0;
    this.counts.rateLimited++;
    return Math.ceil(this.#window.endsAt - now);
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
