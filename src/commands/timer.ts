import type { SlashCommandIntegerOption } from 'discord.js';
import type { Options } from '../discord/interaction.js';
import { TIMER } from '../games/kit/timer.js';
import { SECOND } from '../support/time.js';
import type { Call } from './command.js';
import { houseRules } from './house-rules.js';

export function timerOption(option: SlashCommandIntegerOption): SlashCommandIntegerOption {
  return option
    .setName('timer')
    .setDescription('Seconds for each turn, from 30 to 86400 (a day). Otherwise the server’s usual')
    .setMinValue(TIMER.least / SECOND)
    .setMaxValue(TIMER.most / SECOND);
}

/** In milliseconds: what was given, or else the server's usual. */
export async function timerOf(options: Options, { parlor, server }: Call): Promise<number> {
  const seconds = options.number('timer');
  if (seconds === undefined) return (await houseRules(parlor.store, server)).timer;
  return Math.min(TIMER.most, Math.max(TIMER.least, seconds * SECOND));
}
