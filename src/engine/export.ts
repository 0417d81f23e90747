import type { PlayerId } from '../games/kit/player.js';
import { personalRows, sessionsNaming, storiesNaming } from '../store/queries/personal.js';
import { readKeepsake } from './kept.js';
import { gameOf, stateOf } from './rules.js';
import type { World } from './world.js';

/** All that erasure would remove, and nothing of anyone else's. */
export async function exportPerson(world: World, player: PlayerId): Promise<object> {
  const { store } = world;
  const games = (await sessionsNaming(store, player)).map((session) => {
    const state = stateOf(world, session);
    const others = new Set(stringsIn(gameOf(world, session).forget(state, player)));
    const yours = [...new Set(stringsIn(state))].filter((text) => !others.has(text));
    return { game: session.game, server: session.server, running: session.deadline !== null, yours };
  });
  const finishedStories = (await storiesNaming(store, player)).map((row) => ({
    title: row.title,
    server: row.server,
    toldAt: new Date(row.toldAt).toISOString(),
    yourAnswers: readKeepsake(row).answers.flatMap(({ label, text, by }) => (by?.id === player ? { label, text } : [])),
  }));
  return { id: player, games, finishedStories, ...(await personalRows(store, player)) };
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
