import { expect, test } from 'vitest';
import { limits } from '../../src/support/limits.js';
import { runParlor } from '../support/parlor.js';
import { openRoom, until } from '../support/room.js';
import { scratch } from '../support/scratch.js';

test('parlor words adds up files and a pipe, however each was saved', async () => {
  const cwd = scratch({
    'a.txt': Buffer.from('\ufeffCafé don’t tea', 'utf16le'),
    'b.txt': Buffer.from("tea, café, DON'T\r\ntea", 'latin1'),
  });
  const { stdout, stderr } = await runParlor(['words', 'a.txt', 'b.txt', '-', '--json', '--top', '3'], {
    cwd,
    input: 'tea zoo',
  });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual([
    { word: 'tea', count: 4 },
    { word: 'café', count: 2 },
    { word: "don't", count: 2 },
  ]);
});

test('parlor words draws bars, and says when there is nothing to count', async () => {
  expect((await runParlor(['words', '--letters'], { input: 'Bob!' })).stdout).toMatch(
    /^3 letters, 2 different:\n2 █{30} b\n1 █{15} +o\n$/,
  );
  expect(await runParlor(['words'], { input: '?!' })).toMatchObject({ code: 0, stdout: 'No words found.\n' });
});

test.each([
  [['-', 'lost.txt'], 'Cannot find the file lost.txt'],
  [['--top', '0'], 'Give a whole number from 1'],
  [['-', '-'], 'only once'],
])('parlor words %j fails with a reason and no counts', async (args, reason) => {
  expect(await runParlor(['words', ...args], { input: 'tea' })).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});

test('/words counts text and attachments, behind the word filter', async () => {
  const room = await openRoom();
  const { ann, channel } = room;
  const files = [{ name: 'a.txt', data: Buffer.from(`${'tea '.repeat(60_000)}café café`) }];
  await ann.run(channel, '/words text:Café @everyone ``` top:2', { files });
  const counts = await room.said(channel, '60,004 words, 3 different. The top 2:');
  expect(counts.text).toMatch(/60,000 █+ tea\n +3 ▏ +café\n/);
  expect(counts.pings).toEqual([]);

  await ann.run(channel, '/words text:oh shit oh');
  expect((await room.said(channel, '[filtered]')).text).not.toContain('shit');

  await ann.run(ann.dm, '/words text:banana letters:true');
  expect((await room.said(ann, '6 letters')).text).toMatch(/3 █+ a\n/);
});

test('/words explains what it cannot read, in private', async () => {
  const room = await openRoom();
  const { ann, channel } = room;
  const attach = (name, data) => ann.run(channel, '/words', { files: [{ name, data }] });
  expect(await ann.run(channel, '/words')).toMatchObject({
    private: true,
    text: expect.stringContaining('something to read'),
  });
  expect(await attach('big.txt', Buffer.alloc(limits.fileBytes + 1))).toMatchObject({
    private: true,
    text: expect.stringContaining('limit of 5 MB'),
  });
  await attach('cat.png', Buffer.from([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 0, 0]));
  const refusal = await until(() => ann.read(channel).find(({ text }) => text.includes('cat.png is not a text file')));
  expect(refusal.onlyFor).toBe(ann);
});
