import { UserError } from '../../../support/errors.js';

export interface NamedChannel {
  id: string;
  /** Known only from a link. */
  server?: string;
}

/** Discord takes a number past 2⁶³ for a malformed request. */
const ID = String.raw`(?:\d{17,18}|[1-8]\d{18})`;
const CHANNEL = new RegExp(`^(?:(?<id>${ID})|<#(?<mention>${ID})>)$`);
const LINK = new RegExp(String.raw`^<?https://(?:\w+\.)?discord(?:app)?\.com/channels/(${ID})/(${ID})(?:/\d*)?>?$`);
const USER = new RegExp(`^(?:(${ID})|<@!?(${ID})>)$`);

export const TO_COPY_CHANNEL = 'In Discord, right-click the channel, choose Copy Link, and give that.';
export const TO_COPY_USER =
  'In Discord, turn on Developer Mode in your settings, right-click your own name, and choose Copy User ID.';

/** Pasting can bring spaces, quotes and invisible marks with it. */
const bare = (text: string): string => text.replace(/[\s\p{Cf}"'“”‘’]/gu, '');

// Neither refusal repeats what it was given, which may be the token.

export function readChannel(given: string): NamedChannel {
  const [, server, linked] = LINK.exec(bare(given)) ?? [];
  const { id, mention } = CHANNEL.exec(bare(given))?.groups ?? {};
  const found = linked ?? id ?? mention;
  if (found) return { id: found, server };
  throw new UserError(
    `That is neither a channel’s id, which has 17 to 19 digits, nor a link to a server’s channel. ${TO_COPY_CHANNEL}`,
  );
}

export function readUser(given: string): string {
  const [, id, mention] = USER.exec(bare(given)) ?? [];
  const found = id ?? mention;
  if (found) return found;
  throw new UserError(`--dm takes a user’s id, which has 17 to 19 digits, and not their name. ${TO_COPY_USER}`);
}
