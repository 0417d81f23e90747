import { EventEmitter } from 'node:events';
import { RESTJSONErrorCodes as Code, type RESTOptions, type ResponseLike } from 'discord.js';
import { z } from 'zod';
import { MINUTE, SECOND } from '../support/time.js';
import type { Budget } from './budget.js';
import { CLOUDFLARE_BLOCK } from './failures.js';
import { sendRequest } from './http.js';
import { type ApiRoute, MustWait, RateLimits, routeOf, type Trouble, type Wait } from './rate-limits.js';

export interface RequestEvents {
  reply: [response: ResponseLike];
  /** A request was kept back, since Discord would have refused it. */
  keptBack: [];
  /** `retryAfter` is 0 unless a wait was set. */
  trouble: [trouble: Trouble, retryAfter: number, route: string];
}

/** Discord bans an address after 10,000 invalid requests in ten minutes, and several processes may share one. */
const BLOCKED_A_MINUTE = 100;
const SECONDS_IF_UNSAID = 10;

/** How soon a spare request asks again for a budget that is busy. */
const BUSY: Wait = { trouble: 'rate-limit', retryAfter: 5 * SECOND };

const seconds = z.coerce.number().positive().optional().catch(undefined);
const refusalSchema = z.object({ code: z.number().optional(), retry_after: seconds, global: z.boolean().optional() });

/**
 * What is `spare` leaves half the budget, and most of its channel's limit, to messages. What is `overdue` leaves the
 * channel's limit too, but takes its turn at the budget.
 */
export type Priority = 'message' | 'overdue' | 'spare';

type Init = Parameters<RESTOptions['makeRequest']>[1];

/**
 * The last step before the network. discord.js sleeps through any rate limit, however long and by the machine's clock,
 * and erases its token after a 401. So it is shown neither: a request that cannot go now rejects with `MustWait`.
 */
export class Requests extends EventEmitter<RequestEvents> {
  readonly limits: RateLimits;
  #blocked = { count: 0, until: 0 };
  /** Only one waits for the budget at a time, so that no number of them crowds messages out. */
  #isOverdueInLine = false;

  /** `base` is the part of each URL before its route. Only requests with the bot's token have a `budget`. */
  constructor(
    private readonly base: string,
    private readonly elapsed: () => number,
    private readonly budget?: Budget,
  ) {
    super();
    this.limits = new RateLimits(elapsed);
  }

  async make(url: string, init: Init, priority: Priority): Promise<ResponseLike> {
    const { budget } = this;
    const query = url.indexOf('?');
    const route = routeOf(init.method ?? 'GET', url.slice(this.base.length, query < 0 ? undefined : query));
    init.signal?.throwIfAborted();
    const wait = this.limits.waitFor(route, priority !== 'message') ?? (this.#isBusyFor(priority) ? BUSY : undefined);
    if (wait) {
      this.emit('keptBack');
      throw new MustWait(wait, true);
    }
    if (priority === 'overdue') this.#isOverdueInLine = true;
    const send = (): Promise<ResponseLike> => {
      if (priority === 'overdue') this.#isOverdueInLine = false;
      return this.#send(url, init, route);
    };
    const response = await (budget ? budget.spend(send) : send());
    return response.ok ? response : this.#refused(route, response);
  }

  #isBusyFor(priority: Priority): boolean {
    if (priority === 'spare') return this.budget?.isQuiet() === false;
    return priority === 'overdue' && this.#isOverdueInLine;
  }

  async #send(url: string, init: Init, route: ApiRoute): Promise<ResponseLike> {
    // It may have begun while this waited for the budget.
    const { pause } = this.limits;
    if (pause) throw new MustWait(pause, true);
    let response: ResponseLike;
    try {
      response = await sendRequest(url, init);
    } catch (error) {
      this.emit('trouble', 'no-answer', 0, route.kind);
      throw error;
    }
    this.emit('reply', response);
    this.limits.take(route, response);
    return response;
  }

  /** Gives discord.js a reply that it can read, although a proxy's may hold anything. */
  async #refused(route: ApiRoute, response: ResponseLike): Promise<ResponseLike> {
    const { status, statusText, headers } = response;
    const json: unknown = await response.json().catch(() => undefined);
    const { data } = refusalSchema.safeParse(json);
    const code = data?.code;
    if (status === 429) {
      const retryAfter = (data?.retry_after ?? seconds.parse(headers.get('retry-after')) ?? SECONDS_IF_UNSAID) * SECOND;
      const isGlobal = data?.global || headers.has('x-ratelimit-global');
      // Only Cloudflare leaves `retry_after` out of the body, and it turns the whole address away.
      const isCloudflare = data?.retry_after === undefined && !code;
      const trouble = isGlobal ? 'global-rate-limit' : isCloudflare ? 'blocked' : 'rate-limit';
      if (trouble !== 'rate-limit') this.limits.pauseAll({ trouble, retryAfter });
      // That limit leaves newer messages alone, and nobody edits the old one again.
      else if (code !== Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached)
        this.limits.pauseRoute(route, retryAfter);
      this.emit('trouble', trouble, retryAfter, route.kind);
      throw new MustWait({ trouble, retryAfter }, false, code);
    }
    if (status === 401 && this.budget) {
      this.emit('trouble', 'token-refused', 0, route.kind);
      throw new MustWait({ trouble: 'token-refused', retryAfter: 0 }, false);
    }
    if (status >= 500) this.emit('trouble', 'server-error', 0, route.kind);
    else if (!code || code === CLOUDFLARE_BLOCK) this.emit('trouble', 'blocked', this.#countBlock(), route.kind);
    return Response.json(code ? json : { code: 0, message: `${status} ${statusText}` }, { status, statusText });
  }

  /** Returns the pause that too many have caused, or 0. */
  #countBlock(): number {
    const now = this.elapsed();
    if (now >= this.#blocked.until) this.#blocked = { count: 0, until: now + MINUTE };
    if (++this.#blocked.count < BLOCKED_A_MINUTE) return 0;
    const retryAfter = this.#blocked.until - now;
    this.limits.pauseAll({ trouble: 'blocked', retryAfter });
    return retryAfter;
  }
}
