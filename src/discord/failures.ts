import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';
import type { Failed, Failure } from '../engine/index.js';
import { messageOf } from '../support/errors.js';

const NO_SHARED_SERVER = 50278;

const CODES: Partial<Record<Failure, number[]>> = {
  'closed-dms': [Code.CannotSendMessagesToThisUser, NO_SHARED_SERVER],
  'too-many-dms': [Code.OpeningDirectMessagesTooFast],
  'no-such-player': [Code.UnknownUser, Code.UnknownMember],
  'no-channel': [
    Code.UnknownChannel,
    Code.UnknownGuild,
    Code.MissingAccess,
    Code.MissingPermissions,
    Code.ThreadLocked,
  ],
  // An archived thread refuses edits, and a new message reopens it.
  'no-message': [
    Code.UnknownMessage,
    Code.UnknownWebhook,
    Code.InvalidWebhookToken,
    Code.InvalidActionOnArchivedThread,
    Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  ],
  blocked: [
    Code.MessageWasBlockedByAutomaticModeration,
    Code.TitleWasBlockedByAutomaticModeration,
    Code.MessageBlockedByHarmfulLinksFilter,
    Code.ExplicitContentCannotBeSentToTheDesiredRecipient,
  ],
  temporary: [Code.ChannelSendRateLimit, Code.ServerSendRateLimit, Code.SendMessagesHasBeenTemporarilyDisabled],
};

/** What an error from Discord means for a game. It keeps only the message, since the error holds what players typed. */
export function failed(error: unknown): Failed {
  const cause = messageOf(error);
  if (!(error instanceof DiscordAPIError)) return { failure: 'temporary', cause };
  const known = Object.entries(CODES).find(([, codes]) => codes.includes(Number(error.code)));
  return { failure: (known?.[0] as Failure | undefined) ?? (error.status === 401 ? 'temporary' : 'malformed'), cause };
}
