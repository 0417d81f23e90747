import { expect, test } from 'vitest';
import { inBrowser, isInView, press, say, sees } from './browser.js';
import { openShowcase } from './showcase.js';

const post = (bot, channel, text) => bot.channels.cache.find(({ name }) => name === channel).send(text);

inBrowser('what is new is shown or marked', () => {
  test('scrolled up, the view follows the reply to a press, and offers anything else', async () => {
    const { channel, bot } = await openShowcase();
    await say(channel, '/show lobby');
    await sees(channel, 'Nobody is named');
    await say(channel, '/show long');
    await sees(channel, 'A long one');
    await press(channel, 'Join');
    await expect.poll(() => isInView(channel.getByText('You are in.'))).toBe(true);

    const older = channel.getByText('Nobody is named');
    await older.scrollIntoViewIfNeeded();
    for (const text of ['First news', 'Second news']) await post(bot, 'game-night', text);
    await sees(channel, '2 new messages');
    expect(await isInView(older)).toBe(true);
    await press(channel, '2 new messages');
    await channel.getByText('new message').waitFor({ state: 'detached' });
    expect(await isInView(channel.getByText('Second news'))).toBe(true);
  });

  test('another channel, tab or browser tab counts what arrives, until it is seen', async () => {
    const { page, channel, dms, bot } = await openShowcase({ width: 390, height: 800 });
    const tabs = page.getByRole('navigation', { name: 'Conversations' });
    const titled = (prefix) => expect.poll(() => page.title()).toBe(`${prefix}Parlor practice room`);
    await post(bot, 'general', 'Elsewhere');
    await channel.getByRole('button', { name: /general 1 new message/ }).click();
    await titled('');

    await press(tabs, "Ben's DMs");
    const heard = new Promise((resolve) => bot.once('messageCreate', resolve));
    await say(dms('Ben'), 'hello');
    await sees(dms('Ben'), 'Heard.');
    await post(bot, 'general', 'A story');
    await titled('(1) ');
    await page.reload();
    await press(tabs, '1 new message Channel');
    await (await heard).reply('A word for Ben');
    await press(tabs, "1 new message Ben's DMs");
    await titled('');

    // A headless browser has no tab in the background.
    const hide = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    await hide(true);
    await (await heard).reply('Another');
    await titled('(1) ');
    await hide(false);
    await titled('');
  });

  test('a message taller than the window keeps its title in view', async () => {
    const { channel } = await openShowcase({ width: 390, height: 400 });
    await say(channel, '/show long');
    expect(await isInView(channel.getByText('A long one'))).toBe(true);
  });
});
