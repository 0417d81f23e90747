import { expect, onTestFinished, test } from 'vitest';
import { Autopilot } from '../../src/practice/web/autopilot.js';
import { openRoom, until } from '../support/room.js';

const stories = { 'gym.txt': '---\ntitle: The Gym\n---\nIt was {adjective} in there.\n' };

/** Bob, whose DMs are closed, gets a prompt in the channel. `fly` hands it to his autopilot. */
async function promptInChannel() {
  const room = await openRoom({ stories });
  const autopilot = new Autopilot(room.bob);
  onTestFinished(() => {
    autopilot.on = false;
  });
  room.discord.onChange(() => autopilot.wake());
  room.bob.closeDms();
  await room.begin([room.bob], '/madlib start gym');
  const prompt = await until(() => room.channel.messages.find(({ labels }) => labels.includes('Answer')));
  const fly = () => {
    autopilot.on = true;
    autopilot.wake();
    return room.story();
  };
  return { prompt, fly };
}

test("with DMs closed, autoplay answers with the prompt's example", async () => {
  const { prompt, fly } = await promptInChannel();
  const [, example] = /For example: (.+)/.exec(prompt.text);
  expect((await fly()).text).toContain(`**${example}**`);
});

test('when its word is refused, autoplay lets the bot choose', async () => {
  const { prompt, fly } = await promptInChannel();
  prompt.edit({ embeds: [{ description: `For example: *${'z'.repeat(300)}*` }] });
  expect((await fly()).text).toMatch(/It was \*\*[^*]{1,40}\*\* in there/);
});
