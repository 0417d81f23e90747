import type { z } from 'zod';
import { readServer, writeServer } from '../store/queries/servers.js';
import { type Db, lock, type Tx } from '../store/store.js';

const MOST_CACHED = 1000;

/** One feature's share of what a server has chosen in /settings. Treat what it returns as read-only. */
export interface Settings<Values> {
  /** From a server's saved text, which is null until it changes a setting. */
  parse(saved: string | null): Values;
  read(db: Db, server: string): Promise<Values>;
  change(tx: Tx, server: string, change: (values: Values) => Partial<Values>): Promise<void>;
}

/** All features share one JSON object, so their keys must differ. Each key needs a default. */
export function defineSettings<Values extends object>(schema: z.ZodType<Values>): Settings<Values> {
  const parsed = new Map<string | null, Values>();
  const savedFor = async (db: Db, server: string): Promise<string | null> =>
    (await readServer(db, { server }))[0]?.settings ?? null;

  function parse(saved: string | null): Values {
    const values = parsed.get(saved) ?? schema.parse(JSON.parse(saved ?? '{}'));
    if (parsed.size >= MOST_CACHED) parsed.clear();
    parsed.set(saved, values);
    return values;
  }

  return {
    parse,
    read: async (db, server) => parse(await savedFor(db, server)),
    async change(tx, server, change) {
      await lock(tx, `settings ${server}`);
      const saved = await savedFor(tx, server);
      const before = parse(saved);
      const changed = schema.parse({ ...before, ...change(before) });
      await writeServer(tx, server, { settings: JSON.stringify({ ...JSON.parse(saved ?? '{}'), ...changed }) });
    },
  };
}
