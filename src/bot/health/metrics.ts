import type { Logger } from 'pino';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Connection } from '../../discord/connection.js';
import type { DmOpenings } from '../../discord/dm-openings.js';
import type { Requests } from '../../discord/requests.js';
import type { Engine } from '../../engine/index.js';
import { workload } from '../../store/queries/vitals.js';
import { SECOND } from '../../support/time.js';
import { within } from '../../support/timeout.js';
import { DELIVERY_STATUSES } from './delivery.js';
import { DATABASE_PATIENCE, type Readiness } from './readiness.js';

type Services = Engine['services'];

const LATENCY_BUCKETS = [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60];

/** No label holds a server, a player or anything typed, so the number of series stays small. */
export class Metrics {
  readonly #registry = new Registry();
  readonly contentType = this.#registry.contentType;
  readonly #errors = this.#counter('errors_total', 'Faults logged as errors');
  #services: Services | undefined;
  #readiness: Readiness | undefined;

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
  }

  /** The same log, but its errors are counted, whatever the log level. */
  counting(log: Logger): Logger {
    const error = (...line: Parameters<Logger['error']>): void => {
      this.#errors.inc();
      log.error(...line);
    };
    return Object.assign(log.child({}), { error });
  }

  watch(services: Services, connection: Connection, readiness: Readiness): void {
    this.#services = services;
    this.#watchGames(services);
    this.#watchRequests(connection.requests);
    this.#watchOpenings(readiness.openings);
    this.#readiness = readiness;
    this.#gauge(
      'request_budget_free',
      'Requests that this process could make now; negative when some wait',
      [],
      (gauge) => gauge.set(connection.budget.room()),
    );
    this.#gauge('shard_up', 'Whether a shard of this process is connected', ['shard'], (gauge) => {
      for (const { id, status } of readiness.shards) gauge.set({ shard: id }, Number(status === 'connected'));
    });
  }

  async scrape(): Promise<string> {
    const stored = this.#services && this.#readiness ? [await readDatabase(this.#services, this.#readiness)] : [];
    return Registry.merge([this.#registry, ...stored]).metrics();
  }

  #watchGames({ signals, games }: Services): void {
    const started = this.#counter('games_started_total', 'Games opened', ['game']);
    const ended = this.#counter('games_ended_total', 'Games finished, cancelled or abandoned', ['game']);
    const failures = this.#counter('send_failures_total', 'Messages that Discord did not take', ['reason']);
    const latency = new Histogram({
      name: 'parlor_answer_latency_seconds',
      help: 'From taking an answer, or other input, until Discord had the message that it caused',
      labelNames: ['kind'],
      buckets: LATENCY_BUCKETS,
      registers: [this.#registry],
    });
    // A series that first appears at 1 shows no increase, so each starts at 0.
    for (const game of games.keys()) for (const counter of [started, ended]) counter.inc({ game }, 0);
    latency.zero({ kind: 'prompt' });
    signals
      .on('started', (game) => started.inc({ game }))
      .on('ended', (game) => ended.inc({ game }))
      // The label keeps its released name, which dashboards may use.
      .on('failed', (failure) => failures.inc({ reason: failure === 'temporary' ? 'passing' : failure }))
      .on('sent', (kind, waited) => latency.observe({ kind }, waited / SECOND));
  }

  #watchRequests(clients: Record<string, Requests>): void {
    const requests = this.#counter('discord_requests_total', 'Replies from Discord', ['client', 'status']);
    const limited = this.#counter('rate_limits_total', 'Requests that Discord answered with 429', ['client']);
    const waits = this.#counter('rate_limit_waits_total', 'Requests held back to avoid a 429', ['client']);
    const invalid = this.#counter('invalid_requests_total', 'Replies of 401, 403 or 429', ['client']);
    for (const [client, source] of Object.entries(clients)) {
      for (const counter of [limited, waits, invalid]) counter.inc({ client }, 0);
      requests.inc({ client, status: 200 }, 0);
      source.on('keptBack', () => waits.inc({ client }));
      source.on('reply', ({ status }) => {
        requests.inc({ client, status });
        if (status === 429) limited.inc({ client });
        if (status === 401 || status === 403 || status === 429) invalid.inc({ client });
      });
    }
  }

  #watchOpenings(openings: DmOpenings): void {
    const tried = this.#counter('dm_openings_total', 'Requests to open a DM', ['result']);
    for (const result of ['opened', 'refused', 'failed']) tried.inc({ result }, 0);
    openings.on('tried', (result) => tried.inc({ result }));
    this.#gauge('dm_openings_limited', 'Whether Discord has stopped the bot from opening DMs', [], (gauge) =>
      gauge.set(Number(openings.limited)),
    );
  }

  #counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `parlor_${name}`, help, labelNames, registers: [this.#registry] });
  }

  #gauge(name: string, help: string, labelNames: string[], read: (gauge: Gauge) => void): void {
    const collect = (): void => read(gauge);
    const gauge: Gauge = new Gauge({ name: `parlor_${name}`, help, labelNames, collect, registers: [this.#registry] });
  }
}

/** Made afresh for each scrape, so that while the database is away its figures are absent rather than stale. */
async function readDatabase({ store, games, clock }: Services, readiness: Readiness): Promise<Registry> {
  const registry = new Registry();
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ name: `parlor_${name}`, help, labelNames, registers: [registry] });
  const [found, delivery] = await Promise.all([
    within(DATABASE_PATIENCE, workload(store)).catch(() => undefined),
    readiness.delivery(),
  ]);
  gauge('database_up', 'Whether the database answered this scrape').set(found ? 1 : 0);
  if (!found) return registry;

  const statuses = gauge('delivery_status', 'Whether messages are getting out, and if not why', ['status']);
  for (const status of DELIVERY_STATUSES) statuses.set({ status }, Number(status === delivery));
  const running = gauge('games_running', 'Games open now, on all processes', ['game']);
  for (const game of games.keys()) running.set({ game }, 0);
  for (const { game, count } of found.running) running.set({ game }, count);
  const { depth, oldest } = found.outbox;
  const age = oldest === null ? 0 : Math.max(0, clock.now() - oldest);
  gauge('outbox_depth', 'Messages waiting to be sent, on all processes').set(depth);
  gauge('outbox_age_seconds', 'How long the oldest of them has waited').set(age / SECOND);
  return registry;
}
