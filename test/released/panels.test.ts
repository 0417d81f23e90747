import { expect, test } from 'vitest';
import { databases } from '../support/databases.js';
import { until } from '../support/room.js';
import { mayWrite, needsNoApproval, passesFilter, reply, starts, usualLobby } from './effects.js';
import { upgraded } from './upgrade.js';

/** Presses every button under a story that has `laughs` so far. */
async function pressUnderStory(s, message, { title, word, laughs }) {
  await s.press(s.cat, message, 'Laugh');
  await expect.poll(() => s.old[message].labels.join()).toContain(String(laughs + 1));
  expect((await s.press(s.cat, message, 'Who wrote what')).text.toLowerCase()).toContain(word);
  const picture = (await s.press(s.cat, message, 'Picture')).message.file();
  expect(picture.toString('latin1', 1, 4)).toBe('PNG');
  expect(await s.press(s.cat, message, 'Play again')).toMatchObject({
    private: false,
    text: expect.stringContaining(title),
  });
  await s.press(s.cat, message, 'Report');
  const { message: report } = await s.mod.run(s.channel, '/moderate reports');
  expect(report.text.toLowerCase()).toContain(word);
  await s.mod.press(report, 'Dismiss');
}

const parts = {
  async history(s) {
    expect((await s.press(s.cat, 'history', 'Older')).text).toMatch(/banjo.*anvil/is);
    expect((await s.press(s.cat, 'history, page 2', 'Newer')).text).toMatch(/trifle/i);
    expect((await s.press(s.cat, 'best', 'Next')).text).toMatch(/banjo.*anvil/is);
    expect((await s.pick(s.cat, 'history', 'read', 'The Picnic')).text).toMatch(/trifle.*socks.*llama/is);
    await pressUnderStory(s, 'story', { title: 'The Picnic', word: 'trifle', laughs: 2 });
    await pressUnderStory(s, 'shown again', { title: 'Brief', word: 'kettle', laughs: 1 });
  },

  async list(s) {
    const [{ label: title }] = s.old.list.selects.at(-1).options;
    expect((await s.press(s.ann, 'list', 'Next')).text).toMatch(/Page 2/);
    const custom = (await s.pick(s.ann, 'list', 'pack', 'custom')).text;
    expect([custom.includes('The Picnic'), custom.includes(title)]).toEqual([true, false]);
    const lengths = (await s.pick(s.ann, 'list', 'length', 'long')).text.match(/\d+(?= blanks)/g);
    expect(Math.min(...lengths)).toBeGreaterThan(15);
    expect(await s.pick(s.ann, 'list', 'play', title)).toMatchObject({
      private: false,
      text: expect.stringContaining(title),
    });
  },

  async stopped(s, room) {
    await s.press(s.ann, 'skip', 'The Picnic');
    await room.nextPrompt(s.bob);
    await s.press(s.ann, 'stop', '2.');
    await s.ended('second');
    expect(s.old.first.labels).toContain('Join');
  },

  async reports(s) {
    await s.press(s.mod, 'report', 'Bar Bob');
    expect(await starts(s, s.bob, '/madlib start picnic')).toBe(false);
    await s.press(s.mod, 'report', 'Remove story');
    await until(() => s.old.story.deleted);
    expect(await reply(s, s.mod, '/moderate reports')).toMatch(/kindness/i);
    await s.press(s.mod, 'to dismiss', 'Dismiss');
    expect(await reply(s, s.mod, '/moderate reports')).not.toMatch(/kindness/i);
    const history = await reply(s, s.ann, '/madlib history');
    expect([/kindness/i.test(history), /meanness/i.test(history)]).toEqual([true, false]);
  },

  async crowd(s) {
    await s.pick(s.mod, 'report', 'bar', 'Kit');
    expect(await starts(s, s.people.Kit, '/madlib start picnic')).toBe(false);
  },

  async stories(s) {
    expect((await s.pick(s.mod, 'pending', 'review', 'Orchard')).text).toContain('The orchard grew');
    await s.press(s.mod, 'orchard', 'Approve');
    expect(await starts(s, s.cat, '/madlib start orchard')).toBe(true);
    await s.press(s.mod, 'swamp', 'Reject');
    expect(await reply(s, s.ann, '/story show swamp')).not.toContain('The swamp ate');

    await s.press(s.bob, 'preview', 'Save');
    expect(await reply(s, s.bob, '/story show attic')).toContain('The attic held a {noun}.');
    expect(JSON.stringify((await s.press(s.cat, 'faulty', 'Edit')).modal.components)).toContain('The cellar held');
    await s.press(s.cat, 'faulty', 'Discard');
    expect(JSON.stringify((await s.cat.run(s.channel, '/story add')).modal.components)).not.toContain('cellar');

    for (const [form, title] of [
      ['add', 'Meadow'],
      ['edit', 'Harbour'],
    ]) {
      await s.ann.press((await s.submit(s.ann, form, title, 'A new {noun}.', 'calm')).message, 'Save');
      expect(await reply(s, s.ann, `/story show ${title.toLowerCase()}`)).toContain('A new {noun}.');
    }
  },

  async recite(s) {
    for (const [message, word] of [
      ['shipped', 'Jack built'],
      ['uploaded', 'goat number'],
    ]) {
      expect((await s.press(s.bob, message, 'Next')).text).toMatch(new RegExp(`${word}.*Page 2`, 's'));
      expect((await s.press(s.bob, message, 'Shuffle again')).text).toMatch(new RegExp(`${word}.*semi-random`, 's'));
    }
  },

  async hangman(s) {
    await s.submit(s.ann, 'secret', 'lynx', 'It prowls');
    await s.posted(['_ _ _ _', 'It prowls']);
  },

  async privacy(s) {
    await s.press(s.ann, 'question', 'Keep my data');
    expect(await reply(s, s.bob, '/madlib history')).toMatch(/quuxpie/i);
    await s.press(s.ann, 'question', 'Delete');
    expect(await reply(s, s.bob, '/madlib history')).not.toMatch(/quux/i);
  },

  async settings(s) {
    const { mod, ann, channels } = s;
    expect((await s.press(mod, 'games', 'Next')).text).toMatch(/5 minutes/);
    await s.pick(mod, 'games', 'channels', []);
    expect(await starts(s, ann, '/madlib start picnic', channels.office)).toBe(true);
    await s.pick(mod, 'games', 'games', ['madlib', 'rhyme', 'digits']);
    expect([await starts(s, ann, '/digits play'), await starts(s, ann, '/hangman')]).toEqual([true, false]);

    await s.pick(mod, 'play', 'timer', '15 minutes a turn');
    await s.pick(mod, 'play', 'mode', 'battle');
    expect(await usualLobby(s)).toMatch(/15 minutes.*battle|battle.*15 minutes/is);

    await s.pick(mod, 'stories', 'packs', ['animals', 'custom']);
    await s.pick(mod, 'stories', 'more-packs', ['zm']);
    for (const story of ['zoo', 'tale-m']) expect(await starts(s, ann, `/madlib start ${story}`), story).toBe(true);
    await s.pick(mod, 'stories', 'writers', 'everyone');
    expect(await mayWrite(s, ann)).toBe(true);
    await s.press(mod, 'stories', 'approval-off');
    expect(await needsNoApproval(s, 'quick')).toBe(true);
    await s.press(mod, 'stories before', 'approval-on');
    expect(await needsNoApproval(s, 'slow')).toBe(false);

    expect(JSON.stringify((await s.press(mod, 'filter', 'edit-words')).modal.components)).toMatch(/kale.*turd/);
    await s.submit(mod, 'words', 'leek', '');
    expect([await passesFilter(s, 'kale'), await passesFilter(s, 'leek')]).toEqual([true, false]);
    await s.press(mod, 'filter', 'filter-on');
    expect(await passesFilter(s, 'turd')).toBe(false);
    await s.press(mod, 'filter before', 'filter-off');
    expect(await passesFilter(s, 'turd')).toBe(true);

    await s.pick(mod, 'records', 'history', '365');
    expect(await reply(s, ann, '/privacy policy')).toMatch(/365 days|1 year/);
    await s.pick(mod, 'records', 'reports', s.channel);
    await s.press(s.bob, 'story', 'Report');
    await s.posted(['spoons']);

    expect(JSON.stringify((await s.press(mod, 'daily', 'edit-zone')).modal.components)).toContain('Asia/Tokyo');
    await s.submit(mod, 'zone', 'Europe/Paris');
    await s.pick(mod, 'daily', 'daily-hour', '06:00');
    await s.pick(mod, 'daily', 'daily-channel', channels.office);
    await s.shows('daily', channels.office.id, '6:00', 'Paris');
  },
};

test.each(databases)('every control and form of the release’s commands does its job, on %s', async (database) => {
  const upgrade = await upgraded(database);
  await upgrade.play(parts);
  expect(upgrade.unused(/^c:/)).toEqual([]);
});
