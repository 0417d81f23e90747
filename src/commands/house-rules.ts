import { z } from 'zod';
import { TIMER } from '../games/kit/timer.js';
import { KEPT } from '../store/queries/pruning.js';
import { readServer, writeServer } from '../store/queries/servers.js';
import { type Db, lock, type Tx } from '../store/store.js';

const names = z.array(z.string()).default([]);

/** Lists say what is off, so that a game or pack that comes with a later release starts out on. */
const rulesSchema = z.object({
  /** Where games may run. Empty means anywhere. */
  channels: names,
  gamesOff: names,
  packsOff: names,
  timer: z.number().default(TIMER.usual),
  mode: z.string().default('turns'),
  writers: z.enum(['everyone', 'moderators', 'nobody']).default('everyone'),
  approval: z.boolean().default(false),
  filter: z.boolean().default(true),
  blockedWords: names,
  allowedWords: names,
  reportChannel: z.string().nullable().default(null),
  historyDays: z.number().default(KEPT.history),
});

/** What a server has chosen in /settings. */
export type HouseRules = z.infer<typeof rulesSchema>;

const DEFAULTS = rulesSchema.parse({});

export async function houseRules(db: Db, server: string): Promise<HouseRules> {
  const [row] = await readServer(db, { server });
  return row?.settings ? rulesSchema.parse({ ...JSON.parse(row.settings), historyDays: row.historyDays }) : DEFAULTS;
}

export async function changeHouseRules(
  tx: Tx,
  server: string,
  change: (rules: HouseRules) => Partial<HouseRules>,
): Promise<void> {
  await lock(tx, `settings ${server}`);
  const rules = await houseRules(tx, server);
  const { historyDays, ...settings } = rulesSchema.parse({ ...rules, ...change(rules) });
  await writeServer(tx, server, { historyDays, settings: JSON.stringify(settings) });
}
