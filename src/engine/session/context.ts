import type { Context } from '../../games/contract.js';
import { SEEDS, seeded } from '../../games/kit/random.js';
import { lockKnowledge, readKnowledge } from '../../store/queries/knowledge.js';
import type { LockedSession } from '../../store/queries/sessions.js';
import type { Tx } from '../../store/store.js';
import { filterSettings, screen } from '../input/screening.js';
import type { Services } from '../services.js';
import { BrokenGame } from './load.js';

/** Runs one of a game's rules in its context, again and again until it has all the knowledge that it asks for. */
export async function runRule<T>(
  { clock, content }: Services,
  tx: Tx,
  session: LockedSession,
  rule: (context: Context) => T,
): Promise<{ outcome: T; seed: number }> {
  const now = clock.now() - session.paused;
  const filter = filterSettings.parse(session.settings);
  const allows = (text: string): boolean => !screen(filter, [text]);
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
      const outcome = rule({ now, random, content, recall, allows });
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
