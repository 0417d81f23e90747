import { randomUUID } from 'node:crypto';
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord.js';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { SECOND } from '../../../support/time.js';
import { isForeign } from '../../loopback.js';
import { serverPayload, userPayload } from '../state/payloads.js';
import { pushBounded } from '../state/recent.js';
import type { GatewayEvent, State } from '../state/state.js';
import { Limit } from './rate-limits.js';
import { Session } from './session.js';

const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const SERVERS_ON_SHARD = 2500;
const KEPT_EVENTS = 1000;
const IDENTIFY_EVERY = 5 * SECOND;
const INVALID_SESSION = JSON.stringify({ op: Op.InvalidSession, d: false });

const identify = z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) });
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal(Op.Identify), d: identify }),
  z.object({ op: z.literal(Op.Resume), d: resume }),
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
]);

function readFrame(text: string): z.infer<typeof frame> | undefined {
  try {
    return frame.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export class Gateway {
  /** The latest events, heard or not. */
  readonly events: GatewayEvent[] = [];
  /** How many IDENTIFYs were turned away for coming too soon. */
  earlyIdentifies = 0;
  readonly #identifies: Limit;
  readonly #sessions = new Map<string, Session>();
  readonly #sockets: WebSocketServer;

  constructor(
    http: HttpServer,
    private readonly state: State,
    private readonly token: string,
    private readonly maxConcurrency: number,
    windowScale: number,
  ) {
    this.#identifies = new Limit(1, IDENTIFY_EVERY * windowScale);
    const verifyClient = ({ req }: { req: IncomingMessage }): boolean => !isForeign(req);
    this.#sockets = new WebSocketServer({ server: http, maxPayload: 4096, verifyClient });
    this.#sockets.on('connection', (socket) => this.#greet(socket));
    state.on('dispatch', (event) => {
      pushBounded(this.events, event, KEPT_EVENTS);
      this.dispatch(event);
    });
  }

  /** The shard of each live connection. */
  get connectedShards(): number[] {
    return [...this.#sessions.values()].flatMap(({ socket, shard }) => (socket ? shard : [])).sort((a, b) => a - b);
  }

  /** Sends an event to every session that it belongs to. Give it one of `events` to replay that. */
  dispatch(event: GatewayEvent): void {
    let json: string | undefined;
    for (const session of this.#sessions.values()) {
      if (session.hasExpired(this.state.now())) this.#sessions.delete(session.id);
      else if (session.wants(event)) {
        json ??= JSON.stringify(event.data);
        session.send(event.name, json);
      }
    }
  }

  /** Cuts connections, of one shard or all. Unless `resumable`, the bot must identify again and misses what passed. */
  drop({ shard, resumable = true }: { shard?: number; resumable?: boolean } = {}): void {
    for (const session of this.#sessionsOf(shard)) {
      session.socket?.terminate();
      session.drop(this.state.now());
      if (!resumable) this.#sessions.delete(session.id);
    }
  }

  /** Ends sessions with a close code, such as the fatal 4004. */
  closeWith(code: number, { shard }: { shard?: number } = {}): void {
    for (const session of this.#sessionsOf(shard)) {
      session.socket?.close(code);
      this.#sessions.delete(session.id);
    }
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #sessionsOf(shard: number | undefined): Session[] {
    return [...this.#sessions.values()].filter((session) => shard === undefined || session.shard === shard);
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions.values()].find((session) => session.socket === socket);
  }

  #greet(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => this.#hear(socket, String(data)));
    socket.on('close', (code) => {
      const session = this.#sessionOn(socket);
      session?.drop(this.state.now());
      const isGoodbye = code === 1000 || code === 1001;
      if (session && isGoodbye) this.#sessions.delete(session.id);
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  #hear(socket: WebSocket, text: string): void {
    const heard = readFrame(text);
    if (!heard) socket.close(Close.DecodeError);
    else if (heard.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    else if (!('d' in heard)) return;
    else if (heard.d.token.replace(/^Bot /, '') !== this.token) socket.close(Close.AuthenticationFailed);
    else if (this.#sessionOn(socket)) socket.close(Close.AlreadyAuthenticated);
    else if (heard.op === Op.Identify) this.#identify(socket, heard.d);
    else this.#resume(socket, heard.d);
  }

  #identify(socket: WebSocket, { intents, shard: [shard, count] }: z.infer<typeof identify>): void {
    if (intents & PRIVILEGED) return void socket.close(Close.DisallowedIntents);
    if (shard < 0 || shard >= count) return void socket.close(Close.InvalidShard);
    const session = new Session(randomUUID(), shard, count, intents);
    const servers = [...this.state.servers.values()].filter(({ id, hasBot }) => hasBot && session.holds(id));
    if (servers.length > SERVERS_ON_SHARD) return void socket.close(Close.ShardingRequired);
    if (!this.#identifies.use(String(shard % this.maxConcurrency)).allowed) {
      this.earlyIdentifies++;
      return void socket.send(INVALID_SESSION);
    }

    const { bot, origin } = this.state;
    session.socket = socket;
    this.#sessions.set(session.id, session);
    const ready = {
      v: 10,
      user: userPayload(bot),
      application: { id: bot.id, flags: 0 },
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: origin.replace('http', 'ws'),
      shard: [shard, count],
    };
    session.send('READY', JSON.stringify(ready));
    for (const server of servers) {
      if (server.available && intents & Intent.Guilds)
        session.send('GUILD_CREATE', JSON.stringify(serverPayload(server, bot)));
    }
  }

  #resume(socket: WebSocket, { session_id, seq }: z.infer<typeof resume>): void {
    const session = this.#sessions.get(session_id);
    const resumed = session && !session.hasExpired(this.state.now()) && session.resume(socket, seq);
    if (!resumed) socket.send(INVALID_SESSION);
  }
}
