import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SECOND } from '../../src/support/time.js';
import { Room, until } from '../support/room.js';

test('a typed answer costs at most 9 queries and 1 synced commit, with its next prompt and its board', async () => {
  const room = await Room.prepare();
  const { ann, bob } = room;
  // The heartbeat costs the same however many answers there are, so it is held while they are counted.
  const { sleep: usually } = room.clock;
  let isCounting = false;
  room.clock.sleep = async (milliseconds, signal) => {
    do await usually(milliseconds, signal);
    while (isCounting && milliseconds === SECOND && !signal.aborted);
  };
  await room.startBot();
  const board = await room.begin([ann, bob]);
  await room.answer(ann, 'fuzzy');
  await room.nextPrompt(bob);
  await room.heartbeats();
  isCounting = true;

  const quiet = async () => {
    for (let last = -1; last !== room.store.counts.queries; await sleep(400)) last = room.store.counts.queries;
    return room.store.counts;
  };
  const before = await quiet();
  bob.type('llama');
  await room.nextPrompt(ann);
  await until(() => board.text.includes('2 of 9'));
  const after = await quiet();
  expect(after.queries - before.queries).toBeLessThanOrEqual(9);
  expect(after.syncedCommits - before.syncedCommits).toBe(1);
});
