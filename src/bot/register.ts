import { type REST, Routes } from 'discord.js';
import { z } from 'zod';
import type { Command } from '../commands/kit/index.js';
import { definitionOf } from './definition.js';

/** What Discord adds to a command, at any depth, that was not part of its definition. */
const ADDED = new Set(['id', 'application_id', 'version', 'guild_id', 'dm_permission', 'default_permission']);

/** Replaces Discord's list of commands if it differs. Racing processes put the same list, which is harmless. */
export async function registerCommands(
  rest: REST,
  application: string,
  commands: readonly Command[],
): Promise<boolean> {
  const route = Routes.applicationCommands(application);
  const wanted = commands.map(definitionOf);
  const registered = z.array(z.looseObject({ name: z.string() })).parse(await rest.get(route));
  if (canonical(registered) === canonical(wanted)) return false;
  await rest.put(route, { body: wanted });
  return true;
}

/** Discord leaves out, or fills in, whatever is false or empty. */
function canonical(commands: { name: string }[]): string {
  const sorted = commands.map((command) => ({ type: 1, ...command })).sort((a, b) => a.name.localeCompare(b.name));
  return JSON.stringify(sorted, (key, value: unknown) => {
    if (ADDED.has(key) || value === null || value === false) return undefined;
    if (Array.isArray(value)) return value.length > 0 ? value : undefined;
    return typeof value === 'object'
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value;
  });
}
