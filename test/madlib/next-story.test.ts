import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/support/time.js';
import { databases } from '../support/databases.js';
import { openRoom, picnic } from '../support/room.js';

async function afterPicnic(database) {
  const room = await openRoom({ database, stories: picnic });
  const players = [room.ann, room.bob, room.cat];
  // The story is over before the fourth player gets a turn.
  await room.begin([...players, room.server.addPerson('Dev')], '/madlib start picnic mode:blitz timer:45');
  for (const player of players) await room.answer(player, 'pie');
  return { room, story: await room.story() };
}

describe('Another story', () => {
  test('opens a new story the same way, and calls the players back', async () => {
    const { room, story } = await afterPicnic();
    const { ann, bob, cat } = room;
    const { message: lobby } = await bob.press(story, 'Another story');
    expect(lobby.text).not.toContain('The Picnic');
    expect(lobby.text).toMatch(/blitz.*45 seconds|45 seconds.*blitz/is);
    expect(lobby.pings).toEqual([ann.id, cat.id, expect.any(String)]);
    await ann.press(lobby, 'Join');
    expect(lobby.text).toContain('Bob (host), Ann');
  });

  test.each(databases)('shares one lobby with whoever else asks at once, on %s', async (database) => {
    const { room, story } = await afterPicnic(database);
    const { ann, bob, cat } = room;
    const replies = await Promise.all([
      ann.press(story, 'Another story'),
      bob.press(story, 'Another story'),
      cat.press(story, 'Play again'),
    ]);
    expect(replies.filter((reply) => reply.private && reply.text.includes('you have joined it'))).toHaveLength(2);
    const lobby = await room.board('Players (3)');
    expect((await ann.press(story, 'Play again')).text).toContain('already in the lobby');

    await room.mod.press(lobby, 'Start');
    expect(await room.mod.press(story, 'Play again')).toMatchObject({ private: false });
  });

  test('calls nobody to a story of another day', async () => {
    const { room, story } = await afterPicnic();
    await room.pass(DAY);
    await room.heartbeats(1);
    expect((await room.mod.press(story, 'Another story')).message.pings).toEqual([]);
  });
});

describe('in the lobby', () => {
  test('the host changes the story, mode and timer, and everyone keeps their seat', async () => {
    const room = await openRoom({ stories: picnic });
    const { ann, bob } = room;
    const board = await room.lobby([ann, bob]);
    expect((await bob.press(board, 'Change')).text).toContain('Only the host');
    const change = async (entries) => ann.submit((await ann.press(board, 'Change')).modal, entries);
    expect((await change({ Story: 'picnik' })).text).toContain('Did you mean `picnic`');
    await change({ Story: 'the picnic', Mode: 'blitz', 'Time for each turn': '30 seconds' });
    expect(board.text).toMatch(/^The Picnic.*30 seconds.*Ann \(host\), Bob/s);

    await ann.press(board, 'Start');
    await Promise.all([room.nextPrompt(ann), room.nextPrompt(bob)]);
    expect((await ann.pressStale(board, board.buttons[0].custom_id.replace(/join$/, 'change'))).text).toContain(
      'too late',
    );
  });
});
