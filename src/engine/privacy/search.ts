import type { PlayerId } from '../../games/kit/player.js';
import { searchSessions } from '../../store/queries/personal.js';
import type { Db } from '../../store/store.js';
import { yieldIfBusy } from '../../support/yielding.js';

/** Few enough that searching them holds up no game. */
const AT_A_TIME = 100;

/** The ids of the saved games that name the person. */
export async function sessionsNaming(db: Db, player: PlayerId): Promise<string[]> {
  const found: string[] = [];
  for (let after = ''; ; await yieldIfBusy()) {
    const rows = await searchSessions(db, player, after, AT_A_TIME);
    found.push(...rows.flatMap(({ id, names }) => (names ? id : [])));
    if (rows.length < AT_A_TIME) return found;
    after = rows.at(-1)?.id ?? after;
  }
}
