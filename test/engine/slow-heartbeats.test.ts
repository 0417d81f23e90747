import { expect, onTestFinished, test, vi } from 'vitest';
import { SECOND } from '../../src/support/time.js';
import { openRoom, picnic } from '../support/room.js';

test('an answer that was typed unheard is read back although every heartbeat is slow', async () => {
  const room = await openRoom({ stories: picnic });
  await room.begin([room.ann], '/madlib start picnic');
  await room.nextPrompt(room.ann);
  await room.settled();
  const { liveness } = room.bot.parlor.engine;
  // Elapsed time moves on by three seconds within each beat, as when the database is overloaded.
  const [now, beat] = [performance.now.bind(performance), liveness.beat.bind(liveness)];
  let lost = 0;
  const slowed = vi.spyOn(performance, 'now').mockImplementation(() => now() + lost);
  onTestFinished(() => slowed.mockRestore());
  liveness.beat = (alongside) => {
    const beating = beat(alongside);
    lost += 3 * SECOND;
    return beating;
  };
  await room.heartbeats();
  room.discord.gateway.drop({ resumable: false });
  room.ann.type('pie');
  expect((await room.nextPrompt(room.ann)).text).toContain('Blank 2 of 3');
});
