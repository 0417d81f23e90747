import { PermissionFlagsBits, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import type { Mention } from '../games/kit/mentions.js';
import { playerOf, snowflake, typedText, userSchema } from './payloads.js';

const rolesSchema = z.array(z.object({ id: snowflake, name: typedText }));
const channelsSchema = z.array(
  z.object({
    id: snowflake,
    name: typedText,
    permission_overwrites: z.array(z.object({ id: snowflake, deny: z.coerce.bigint() })).default([]),
  }),
);

/** Roles and channels are found in their server's lists, so that an id from anywhere else gives nothing away. */
export async function lookUpName(
  rest: REST,
  { kind, id }: Mention,
  servers: readonly string[],
): Promise<string | undefined> {
  if (kind === 'person') return playerOf(userSchema.parse(await rest.get(Routes.user(id)))).name;
  for (const server of servers) {
    const named =
      kind === 'role'
        ? rolesSchema.parse(await rest.get(Routes.guildRoles(server)))
        : await publicChannels(rest, server);
    const found = named.find((each) => each.id === id);
    if (found) return found.name.replace(/^@/, '');
  }
  return undefined;
}

async function publicChannels(rest: REST, server: string): Promise<z.infer<typeof channelsSchema>> {
  // The role that everyone has shares its server's id.
  return channelsSchema
    .parse(await rest.get(Routes.guildChannels(server)))
    .filter(
      (channel) =>
        !channel.permission_overwrites.some(({ id, deny }) => id === server && deny & PermissionFlagsBits.ViewChannel),
    );
}
