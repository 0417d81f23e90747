import { z } from 'zod';
import type { DirectMessage } from '../engine/index.js';
import type { Player } from '../games/kit/player.js';

export const snowflake = z.string().regex(/^\d{1,20}$/);

/** Whatever a person could have typed. PostgreSQL cannot store a NUL, and no text needs one. */
export const typedText = z.string().transform((text) => text.replaceAll('\0', ''));

export const userSchema = z.object({
  id: snowflake,
  username: typedText,
  global_name: typedText.nullish(),
  bot: z.boolean().optional(),
});

export function playerOf(user: z.infer<typeof userSchema>, nickname?: string | null): Player {
  return { id: user.id, name: nickname ?? user.global_name ?? user.username };
}

/** Anything that Discord has made: a message or a channel. */
export const createdSchema = z.object({ id: snowflake });

const dmSchema = z.object({
  id: snowflake,
  channel_id: snowflake,
  guild_id: z.undefined().optional(),
  author: userSchema,
  /** A plain message or a reply, as opposed to a notice of a pin or a call. */
  type: z.literal([0, 19]).default(0),
  content: typedText.default(''),
  mentions: z.array(userSchema).catch([]),
  edited_timestamp: z.string().nullish(),
  message_reference: z.object({ message_id: snowflake.optional() }).nullish(),
});

/** The message, if a person wrote it in a DM. */
export function readDm(payload: unknown): DirectMessage | undefined {
  // Most of these are the bot's own messages coming back, which are not worth parsing.
  if ((payload as { author?: { bot?: unknown } } | null)?.author?.bot) return undefined;
  const { data } = dmSchema.safeParse(payload);
  if (!data) return undefined;
  return {
    id: data.id,
    channel: data.channel_id,
    player: playerOf(data.author),
    text: data.content,
    // Events and history may spell the same moment differently.
    editedAt: data.edited_timestamp ? String(Date.parse(data.edited_timestamp)) : undefined,
    replyTo: data.message_reference?.message_id,
    names: Object.fromEntries(data.mentions.map((user) => [user.id, playerOf(user).name])),
  };
}
