import type { About, Context, Game } from '../games/contract.js';
import { type Message, mapMessageSpans } from '../games/kit/message.js';
import { SEEDS, seeded } from '../games/kit/random.js';
import { lockKnowledge, readKnowledge } from '../store/queries/knowledge.js';
import type { SessionRow } from '../store/schema.js';
import type { Tx } from '../store/store.js';
import type { World } from './world.js';

/** A game's own code threw, so trying again will not help. */
export class BrokenGame extends Error {
  constructor(game: string, cause: unknown) {
    super(`The rules of ${game} failed`, { cause });
  }
}

export function gameOf(world: World, session: Pick<SessionRow, 'game'>): Game {
  const game = world.games.get(session.game);
  if (!game) throw new Error(`This release has no game called ${session.game}.`);
  return game;
}

export function stateOf(world: World, session: SessionRow): unknown {
  const game = gameOf(world, session);
  try {
    return game.load(JSON.parse(session.state));
  } catch (error) {
    throw new BrokenGame(game.name, error);
  }
}

export function aboutOf(world: World, session: SessionRow): About {
  return gameOf(world, session).about(stateOf(world, session));
}

/** Turns the game's own times into times of day. */
export function inWallTime(message: Message, { paused }: SessionRow): Message {
  return paused === 0
    ? message
    : mapMessageSpans(message, (span) => ('time' in span ? { time: span.time + paused } : span));
}

export function boardOf(world: World, session: SessionRow, state?: unknown): Message {
  const game = gameOf(world, session);
  if (session.stopped !== null) return { title: game.title, text: session.stopped, tone: 'off' };
  return inWallTime(game.view(state ?? stateOf(world, session)), session);
}

/** Runs one of a game's rules, again and again until it has all the knowledge that it asks for. */
export async function runRule<T>(
  world: World,
  tx: Tx,
  session: SessionRow,
  rule: (context: Context) => T,
): Promise<{ outcome: T; seed: number }> {
  const now = world.clock.now() - session.paused;
  const known = new Map<string, string | undefined>();
  for (;;) {
    const wanted = new Set<string>();
    const recall = (key: string): unknown => {
      if (!known.has(key)) wanted.add(key);
      const saved = known.get(key);
      return saved === undefined ? undefined : JSON.parse(saved);
    };
    const random = seeded(session.seed);
    try {
      const outcome = rule({ now, random, content: world.content, recall });
      if (wanted.size === 0) return { outcome, seed: random.below(SEEDS) };
    } catch (error) {
      // A run that lacked knowledge counts for nothing, however it ended.
      if (wanted.size === 0) throw new BrokenGame(session.game, error);
    }
    if (known.size === 0) await lockKnowledge(tx, session);
    for (const key of wanted) {
      const [row] = await readKnowledge(tx, { server: session.server, game: session.game, key });
      known.set(key, row?.value);
    }
  }
}
