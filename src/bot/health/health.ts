import type { Logger } from 'pino';
import type { Connection } from '../../discord/connection.js';
import type { DmOpenings } from '../../discord/dm-openings.js';
import type { Gateway } from '../../discord/gateway.js';
import type { Engine } from '../../engine/index.js';
import type { Settings } from '../../support/config.js';
import type { Metrics } from './metrics.js';
import { Readiness } from './readiness.js';
import { type Listening, type Page, type Pages, serve, textPage } from './server.js';

/** `/healthz`, `/readyz` and `/metrics`. They answer from before the first request to Discord. */
export class Health {
  /** For the engine to log to, so that its errors are counted. */
  readonly log: Logger;
  #readiness: Readiness | undefined;
  #listening: Listening | undefined;
  #started = false;

  /** Without HTTP_PORT there is nothing to serve, and prom-client stays unloaded. */
  static async open({ httpHost: host, httpPort: port }: Settings, log: Logger): Promise<Health | undefined> {
    if (port === undefined) return undefined;
    const health = new Health(new (await import('./metrics.js')).Metrics(), log);
    const onError = (err: unknown): void => health.log.error({ err }, 'Could not serve health or metrics');
    health.#listening = await serve(health.#pages(), { host, port }, onError);
    log.info(`Health and metrics are at ${health.#listening.url}`);
    return health;
  }

  private constructor(
    private readonly metrics: Metrics,
    log: Logger,
  ) {
    this.log = metrics.counting(log);
  }

  /** Call it before logging in, or a shard's first status is missed. */
  watch(engine: Engine, gateway: Gateway, connection: Connection, openings: DmOpenings): void {
    this.#readiness = new Readiness(engine, gateway, connection, openings);
    this.metrics.watch(engine.services, connection, this.#readiness);
  }

  /** The bot has logged in. */
  markStarted(): void {
    this.#started = true;
  }

  async close(): Promise<void> {
    await this.#listening?.close();
  }

  #pages(): Pages {
    const { metrics } = this;
    return new Map([
      ['/healthz', async () => textPage(200, 'ok')],
      ['/readyz', () => this.#readyPage()],
      ['/metrics', async () => ({ status: 200, type: metrics.contentType, body: await metrics.scrape() })],
    ]);
  }

  async #readyPage(): Promise<Page> {
    const [database, delivery] = await Promise.all([this.#readiness?.database(), this.#readiness?.delivery()]);
    const { shards = [], stopping = false, openings } = this.#readiness ?? {};
    const running = stopping ? 'stopping' : 'running';
    const phase = this.#started ? running : 'starting';
    const newDms = openings && (openings.limited ? 'limited' : 'ok');
    const isDelivering = delivery === 'ok' || delivery === 'slow';
    const ready =
      phase === 'running' && database === 'ok' && isDelivering && shards.every(({ status }) => status === 'connected');
    const body = `${JSON.stringify({ ready, phase, database, delivery, newDms, shards })}\n`;
    return { status: ready ? 200 : 503, type: 'application/json', body };
  }
}
