import { PermissionFlagsBits } from 'discord.js';
import { refuse } from '../games/contract.js';
import type { Message } from '../games/kit/message.js';
import { type Call, type Command, slash } from './command.js';
import { houseRules } from './house-rules.js';
import { pageOf } from './paging.js';
import { dailyPage } from './settings/daily.js';
import { filterPage, gamesPage, playPage, recordsPage, storiesPage } from './settings/pages.js';

const pages = [gamesPage, playPage, storiesPage, filterPage, recordsPage, dailyPage];

const MANAGERS_ONLY = refuse('Only someone with Manage Server can change the settings.');

export const settings: Command = {
  name: 'settings',
  definition: slash('settings', 'Set Parlor up for this server (Manage Server)').setDefaultMemberPermissions(
    PermissionFlagsBits.ManageGuild,
  ),

  run: async (_, call) => (call.manager ? { whisper: await panel(call, 0) } : MANAGERS_ONLY),

  async press({ path: [action = '', number], values }, call) {
    if (!call.manager) return MANAGERS_ONLY;
    if (action === 'page') return { replace: await panel(call, Number(number)) };
    const page = pages.findIndex(({ actions }) => Object.hasOwn(actions, action));
    return (await pages[page]?.actions[action]?.(values, call)) ?? { replace: await panel(call, page) };
  },
};

async function panel(call: Call, wanted: number): Promise<Message> {
  const { number, footer, buttons } = pageOf(wanted, pages.length, 1, (page) => `page:${page}`);
  const page = pages[number] ?? gamesPage;
  const { text, controls = [] } = await page.show(await houseRules(call.parlor.store, call.server), call);
  const next = pages[number + 1];
  return {
    title: `Settings: ${page.title}`,
    text,
    controls: [...controls, buttons],
    footer: [footer, next && `next: ${next.title}`, 'changes are saved at once'].filter(Boolean).join(' · '),
  };
}
