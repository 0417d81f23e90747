import { expect, test } from 'vitest';
import { inBrowser, isInView, press, say, sees, visit } from './browser.js';
import { button, row } from './client.js';
import { startParlor } from './parlor.js';
import { openShowcase } from './showcase.js';

inBrowser('a room of up to twelve', () => {
  test('added players join by themselves, and one who is removed leaves the game', async () => {
    const { page, channel, dms } = await visit(await startParlor().pageUrl(), { width: 390, height: 800 });
    const players = page.getByRole('region', { name: 'Players' });
    await press(channel, '/madlib start zoo');
    await press(page, 'Add players');
    await press(players, 'Add a player');
    await sees(players, '4 of 12 seats');
    await press(players, 'Fill all 12 seats');
    await sees(channel, 'Players (10)');
    expect(await players.getByRole('button', { name: 'Add a player' }).isDisabled()).toBe(true);
    await press(players, 'Remove Ada');
    await sees(channel, 'Players (9)');
    await press(players, 'Done');
    expect(await channel.getByRole('combobox', { name: 'Act as' }).locator(':checked').innerText()).toBe('Ben');

    const tabs = page.getByRole('navigation', { name: 'Conversations' });
    await press(tabs, "Lena's DMs");
    expect(await isInView(tabs.getByRole('button', { name: 'Channel' }))).toBe(true);
    for (const [width, height] of [
      [390, 800],
      [800, 400],
      [1280, 400],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of [tabs.getByText("Lena's DMs"), dms('Lena').getByRole('combobox')])
        expect(await isInView(part), `${width} by ${height}`).toBe(true);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });

  test('a page is sent only what changes, and follows a board that is deleted and posted again', async () => {
    const { page, channel, bot } = await openShowcase();
    const gameNight = bot.channels.cache.find(({ name }) => name === 'game-night');
    const board = await gameNight.send({ content: 'Round 1', components: [row(button('Join'))] });
    await board.reply('Good luck');
    await say(channel, 'chatter');
    await sees(channel, 'chatter');
    await page.evaluate(async () => {
      const events = new EventSource('/events');
      await new Promise((resolve) => events.addEventListener('message', resolve));
      window.updates = '';
      events.onmessage = ({ data }) => (window.updates += data);
    });
    await board.delete();
    await gameNight.send({ content: 'Round 2', components: [row(button('Join'))] });
    await expect.poll(() => page.evaluate(() => window.updates)).toContain('Round 2');
    expect(await page.evaluate(() => window.updates)).not.toContain('chatter');
    await sees(channel, 'Round 2');
    await sees(channel, 'This message was deleted.');
    expect(await channel.getByText('Round 1').count()).toBe(0);
  });
});
