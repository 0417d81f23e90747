import { expect, test } from 'vitest';
import { openRoom, picnic, until } from '../support/room.js';

test('zoo reads well when it is typed on phones, and costs at most 24 requests', async () => {
  const room = await openRoom();
  const { ann, bob, cat } = room;
  const players = [ann, bob, cat];
  const before = room.discord.counts.counted;
  await room.begin(players);
  const typed = [
    'Moist',
    'An alpaca.',
    'Twerking',
    'The toilet brush',
    'boing!',
    'Slowly.',
    'my left sock',
    'Pickle',
    'The elbow.',
  ];
  for (const [index, text] of typed.entries()) await room.answer(players[index % 3], text);
  const story = await room.story();
  expect(story.text.replaceAll('**', '')).toBe(`A Day at the Zoo
Today I went to the zoo to see Gerald, the famous moist alpaca. The sign said, "Please do not twerk near Gerald. He takes it personally."

Reader, I only did it once.

Gerald put down his toilet brush, looked me in the eye and said, "Boing!" Then he climbed slowly over the fence, took my left sock and caught the bus to my house. My family says he has lovely manners.

The zoo was one alpaca short, so I live here now. It's not bad. I get a bucket of pickles at noon, and on Fridays someone scrubs my elbow with a broom. Do come and visit! Just don't twerk near me. I take it personally. Boing!

-# Played by Ann, Bob and Cat`);
  const who = await ann.press(story, 'Who wrote what');
  for (const text of typed) expect(who.text).toContain(`**${text}**`);

  for (const player of players) await room.said(player, 'ready to read');
  await until(() => players.every((player) => player.read().every(({ labels }) => labels.length === 0)));
  expect(room.discord.counts.counted - before).toBeLessThanOrEqual(24);
});

test('mentions and custom emoji become plain words, are measured as those, and ping nobody', async () => {
  const room = await openRoom({ stories: { 'tags.txt': `${'I saw {noun}. '.repeat(6)}The end` } });
  const { ann, bob, server } = room;
  const role = server.addRole('Regulars');
  const elsewhere = room.discord.addServer('Other').addChannel('secret-plans');
  await room.begin([ann], '/madlib start tags');
  const emoji = '<a:partyparrot:123456789012345678>';
  const typed = [
    `<@${bob.id}>’s hat`,
    `<@&${role.id}>`,
    `<#${room.channel.id}>`,
    `<#${elsewhere.id}>`,
    emoji.repeat(4),
    '<@!1>',
  ];
  for (const text of typed) await room.answer(ann, text);
  const story = await room.story();
  const answers = [...story.text.replaceAll('\\', '').matchAll(/\*\*(.+?)\*\*/g)].map(([, words]) =>
    words.toLowerCase(),
  );
  expect(answers).toEqual(['bob’s hat', 'regulars', 'general', 'a channel', ':partyparrot:'.repeat(4), 'someone']);
  expect(story.text).toContain('Bob’s');
  expect(story.pings).toEqual([]);
});

test('a name is shown as text, and as a mention only to ping', async () => {
  const room = await openRoom({ stories: picnic });
  const rascal = room.server.addPerson('@everyone **x**');
  rascal.closeDms();
  const board = await room.begin([rascal], '/madlib start picnic');
  const prompt = await room.said(room.channel, 'your turn!');
  expect(board.text).toContain('\\@everyone \\*\\*x\\*\\* (host)');
  expect(board.text).not.toContain(rascal.id);
  expect(prompt).toMatchObject({ content: expect.stringContaining(`<@${rascal.id}>`), pings: [rascal.id] });
});
