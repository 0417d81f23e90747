import { insertStory } from '../../src/store/queries/history.js';
import { addResult } from '../../src/store/queries/scores.js';

/** Puts stories called "Tale 0" and so on into a server's history. Three at a time are told at the same moment. */
export function tell(room, count, { server = room.server, channel = room.channel, from = 0 } = {}) {
  return room.store.transact(async (tx) => {
    for (let nth = from; nth < from + count; nth += 1) {
      const title = `Tale ${nth}`;
      const told = { title, source: 'gone', text: 'Once.', players: [], answers: [], again: { story: 'gone' } };
      const place = { server: server.id, channel: channel.id, game: 'madlib', source: 'gone' };
      const toldAt = 1_900_000_000_000 + Math.floor(nth / 3);
      await insertStory(tx, { ...place, id: taleId(nth), title, toldAt, body: JSON.stringify(told) });
    }
  });
}

export const taleId = (nth) => `tale${String(nth).padStart(14, '0')}`;

export function score(room, { id, name }, points, { won = 0, server = room.server } = {}) {
  return room.store.transact((tx) =>
    addResult(tx, { server: server.id, game: 'madlib', player: id, name, points, won }, room.clock.now()),
  );
}

/** Another server, which Ann is in too. */
export function elsewhere(room) {
  const server = room.discord.addServer('Elsewhere');
  server.admit(room.ann);
  return server.addChannel('lounge');
}
