import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/support/time.js';
import { databases } from '../support/databases.js';
import { openRoom, picnic, until } from '../support/room.js';

const blankOf = (prompt) => Number(/Blank (\d+)/.exec(prompt.text)[1]);
const crowdIn = (room, count) => Array.from({ length: count }, (_, index) => room.server.addPerson(`Guest ${index}`));

describe('blitz', () => {
  test.each(databases)('puts 25 answers that arrive together in the right blanks, on %s', async (database) => {
    const room = await openRoom({
      database,
      stories: { 'many.txt': Array.from({ length: 50 }, (_, index) => `n${index + 1} {noun}`).join(', ') },
    });
    const crowd = crowdIn(room, 25);
    await room.begin(crowd, '/madlib start many mode:blitz');
    for (let wave = 0; wave < 2; wave++) {
      const prompts = await Promise.all(crowd.map((player) => room.nextPrompt(player)));
      for (const [index, player] of crowd.entries()) player.type(`w${blankOf(prompts[index])}`);
    }
    expect((await room.story()).text).toContain(
      Array.from({ length: 50 }, (_, index) => `n${index + 1} **w${index + 1}**`).join(', '),
    );
  });

  test('gives an idle player’s blank to someone else', async () => {
    const room = await openRoom({ stories: picnic });
    const { ann, bob } = room;
    await room.begin([ann, bob], '/madlib start picnic mode:blitz');
    for (const word of ['pie', 'dog']) await room.answer(ann, word);
    await room.said(ann, '✅ **dog**');
    await room.pass(2 * MINUTE);
    await room.answer(ann, 'hats');
    expect((await room.story()).text).toContain('We packed **pie**, some **hats** and the **dog**.');
  });
});

describe('battle', () => {
  const stories = { 'duel.txt': 'I had a/an {noun}. It was {adjective}.' };

  test('merges equal answers, takes one changeable vote each, and shows each result and the score', async () => {
    const room = await openRoom({ stories });
    const { ann, bob, cat, mod, channel } = room;
    const lobby = await room.lobby([ann, bob], '/madlib start duel mode:battle');
    expect((await ann.press(lobby, 'Start')).text).toContain('needs 3 players');
    await cat.press(lobby, 'Join');
    await ann.press(lobby, 'Start');
    for (const [player, ...words] of [
      [ann, 'egg', 'wet'],
      [bob, 'An egg!', 'loud'],
      [cat, 'sock', 'shy'],
    ]) {
      for (const word of words) await room.answer(player, word);
    }

    const first = await room.board('Vote 1 of 2');
    expect(first.labels.toSorted()).toEqual(['egg', 'sock']);
    expect(first.text).toMatch(/“I had a \*\*(\\_)+\*\*\.”/);
    expect(first.text).not.toMatch(/Ann|Bob|Cat/);
    const stale = first.buttons[0].custom_id;
    expect((await bob.press(first, 'egg')).text).toContain('yours');
    await mod.press(first, 'sock');
    await Promise.all([mod.press(first, 'egg'), cat.press(first, 'egg'), ann.press(first, 'sock')]);
    await room.board('3 votes so far');
    expect(mod.read(channel)).toHaveLength(channel.messages.length);
    await room.pass(MINUTE);

    expect((await room.said(channel, 'Result 1 of 2')).text).toContain(
      '🏆 **egg** by Ann and Bob · 2 votes\n▫️ **sock** by Cat · 1 vote\n\n**The score so far**\n🥇 Ann · **10 points**',
    );
    const second = await room.board('Vote 2 of 2');
    expect(channel.messages.at(-1)).toBe(second);
    expect((await mod.pressStale(second, stale)).text).toContain('closed');
    await Promise.all([ann, bob].map((voter) => voter.press(second, 'shy')));
    await ann.run(channel, '/madlib skip');
    expect((await room.story()).text).toContain('I had an **egg**. It was **shy**.');
    await room.said(channel, /^Result 2 of 2.*\*\*shy\*\* by Cat · 2 votes/s);
    expect((await room.said(channel, 'Scoreboard')).text).toContain(
      `Scoreboard\n🥇 Cat · **30 points**\n🥈 Ann · **10 points**\n🥈 Bob · **10 points**`,
    );
    expect((await cat.run(channel, '/stats')).text).toContain('31 points');
  });

  test('scores an unopposed answer, and never one of Parlor’s', async () => {
    const room = await openRoom({ stories });
    const { ann, bob, cat, channel } = room;
    await room.begin([ann, bob, cat], '/madlib start duel mode:battle');
    for (const player of [ann, bob, cat]) await room.answer(player, 'egg');
    await room.answer(ann, 'wet');
    await room.answer(bob, 'loud');
    await cat.press(await room.nextPrompt(cat), 'Choose for me');
    expect((await room.said(channel, 'Result 1 of 2')).text).toMatch(/\*\*egg\*\* by Ann, Bob and Cat · unopposed/);

    const board = await room.board('Vote 2 of 2');
    const parlors = board.labels.find((label) => !['wet', 'loud'].includes(label));
    await Promise.all([ann, bob, cat].map((voter) => voter.press(board, parlors)));
    await room.pass(MINUTE);
    expect((await room.said(channel, 'Result 2 of 2')).text).toContain(`**${parlors}** by Parlor · 3 votes`);
    expect((await room.said(channel, 'Scoreboard')).text.match(/\d+ points?\*\*/g)).toEqual(
      Array(3).fill('3 points**'),
    );
    expect((await cat.press(await room.story(), 'Who wrote what')).text).toContain(`🎲 Parlor\n**${parlors}**`);
  });

  test('fits 25 of the longest answers, and a burst of votes makes few edits', async () => {
    const room = await openRoom({ stories: { 'one.txt': 'Behold the {noun}.' } });
    const crowd = crowdIn(room, 25);
    const lobby = await room.begin(crowd, '/madlib start one mode:battle');
    const words = crowd.map((_, index) => `${index}`.padEnd(100, '*'));
    const [leaver] = crowd;
    await room.answer(leaver, 'one too many');
    await room.said(leaver, '✅');
    await leaver.press(lobby, 'Leave');
    crowd[0] = room.ann;
    await room.ann.press(lobby, 'Join');
    await Promise.all(crowd.map((player, index) => room.answer(player, words[index])));
    await room.said(room.ann, 'vote is open');
    const board = await room.board('Vote 1 of 1');
    expect(board.selects[0].options).toHaveLength(25);

    let edits = 0;
    room.discord.onChange(({ message }) => (edits += Number(message === board)));
    await Promise.all(crowd.map((player, index) => player.pick(board, words[index === 7 ? 8 : 7])));
    await until(() => board.text.includes('25 votes') || board.text.includes('finished'));
    expect(edits).toBeLessThan(10);
    await room.pass(MINUTE);
    expect((await room.story()).text).toContain('**7\\*');
  });
});

describe('the reveal', () => {
  async function revealed() {
    const room = await openRoom({ stories: { 'acts.txt': 'One {noun}.\n\nTwo {noun}.\n\nThree.' } });
    await room.begin([room.ann, room.bob], '/madlib start acts reveal:true');
    await room.answer(room.ann, 'hat');
    await room.answer(room.bob, 'sock');
    return { room, board: await room.board('One **hat**.') };
  }

  test('turns one page for each Next of the host, and one for a double click', async () => {
    const { room, board } = await revealed();
    expect(room.channel.messages.map(({ text }) => text).join()).not.toContain('sock');
    expect((await room.bob.press(board, 'Next')).text).toContain('Only the host');
    const next = board.buttons[0].custom_id;
    await room.ann.press(board, 'Next');
    await room.ann.pressStale(board, next);
    await room.ann.press(board, 'Next');
    expect(board.text).toContain('Two **sock**.');
    for (let turns = 0; turns < 2; turns++) {
      await room.pass(SECOND);
      await room.ann.press(board, 'Next');
    }
    expect((await room.story()).text).toContain('One **hat**.\n\nTwo **sock**.\n\nThree.');
  });

  test('finishes by itself when the host walks away', async () => {
    const { room } = await revealed();
    await room.pass(2 * MINUTE);
    expect((await room.story()).text).toContain('Two **sock**.');
  });
});
