import { expect, test } from 'vitest';
import { inBrowser, isInView, press, say, sees, visit } from './browser.js';
import { startParlor } from './parlor.js';

inBrowser('a newcomer with the real bot', () => {
  test('on a phone, the screen says how to add players and how to get /settings', async () => {
    const { page, channel } = await visit(await startParlor().pageUrl(), { width: 390, height: 800 });
    for (const text of ['Bring the others in.', /Turn on Moderator to use .*\/settings/])
      expect(await isInView(channel.getByText(text))).toBe(true);
    expect(await channel.getByRole('radio').count()).toBe(0);
    const tabs = page.getByRole('navigation', { name: 'Conversations' });
    await tabs.getByRole('button', { name: "Ada's DMs" }).waitFor();

    await press(channel, '/madlib start zoo');
    expect(await isInView(channel.getByRole('note').getByText('Act as'))).toBe(true);
    await channel.getByRole('combobox', { name: 'Act as' }).selectOption('Ben');
    await press(channel, 'Join');
    await sees(channel, 'Players (2)');

    await channel.getByRole('combobox', { name: 'Message' }).fill('/sett');
    await sees(channel, 'Turn on Moderator to use /settings.');
    await page.keyboard.press('Escape');
    await press(channel, 'Moderator');
    await channel.getByRole('button', { pressed: true }).waitFor();
    await say(channel, '/settings');
    await sees(channel, 'Only Ben can see this');
  });

  test('by keyboard in a low window: Tab finishes an option, Start keeps the focus, and a prompt shows whole', async () => {
    const { page, channel, dms } = await visit(await startParlor().pageUrl(), { width: 1280, height: 400 });
    const box = channel.getByRole('combobox');
    await channel.getByRole('button', { name: '/madlib start zoo', disabled: false }).waitFor();
    const tabAfter = async (line) => {
      const suggested = page.waitForResponse((response) => response.request().postData()?.includes(`"${line}"`));
      await box.fill(line);
      const [{ name } = { name: 'mode:' }] = (await (await suggested).json()).choices;
      await channel.getByRole('option', { name }).waitFor();
      await box.press('Tab');
      return box.inputValue();
    };
    expect(await tabAfter('/madlib start zoo mode')).toBe('/madlib start zoo mode:');
    expect(await tabAfter('/madlib start zoo mo')).toBe('/madlib start zoo mode:');
    expect(await tabAfter('/madlib start day at t')).toBe('/madlib start zoo ');

    await box.press('Enter');
    await channel.getByRole('button', { name: 'Start', exact: true }).press('Enter');
    await channel.getByRole('button', { name: 'Start', exact: true }).waitFor({ state: 'detached' });
    await page.keyboard.type('still here');
    expect(await box.inputValue()).toBe('still here');

    await press(dms('Ada'), 'Your turn');
    for (const width of [1280, 800, 390]) {
      await page.setViewportSize({ width, height: 400 });
      for (const part of [dms('Ada').locator('.embed-title'), dms('Ada').getByRole('button', { name: 'Pass' })])
        expect(await isInView(part), `${width} wide`).toBe(true);
    }
  });
});
