import { setImmediate } from 'node:timers/promises';
import type { PlayerId } from '../../games/kit/player.js';
import { searchSessions } from '../../store/queries/personal.js';
import type { Db } from '../../store/store.js';

/** Few enough that searching them holds up no game. */
const AT_A_TIME = 500;

export interface Search {
  /** The saved games that name the person. */
  found: string[];
  /** The last id that was looked at. Ids grow with time, so a search from here finds the games started since. */
  last: string;
}

export async function sessionsNaming(
  db: Db,
  player: PlayerId,
  from: Search = { found: [], last: '' },
): Promise<Search> {
  const search = { ...from, found: [...from.found] };
  for (;;) {
    const rows = await searchSessions(db, player, search.last, AT_A_TIME);
    search.found.push(...rows.flatMap(({ id, names }) => (names ? id : [])));
    search.last = rows.at(-1)?.id ?? search.last;
    if (rows.length < AT_A_TIME) return search;
    await setImmediate();
  }
}
