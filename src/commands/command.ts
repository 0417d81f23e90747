import {
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  SlashCommandBuilder,
} from 'discord.js';
import type { Options } from '../discord/interaction.js';
import type { Suggestion } from '../discord/responder.js';
import type { Board, Engine, Place } from '../engine/index.js';
import type { Library } from '../stories/library.js';
import type { Game, Refusal } from '../games/contract.js';
import type { Control, Form, Message } from '../games/kit/message.js';
import type { Player } from '../games/kit/player.js';
import type { Store } from '../store/store.js';

/** What a command has to work with. */
export interface Parlor {
  engine: Engine;
  store: Store;
  library: Library;
  commands: readonly Command[];
}

/** Who is asking, and where. In a DM, `server` is empty. */
export interface Call extends Place {
  parlor: Parlor;
  player: Player;
  /** Has Manage Messages here, or is a manager. */
  moderator: boolean;
  /** Has Manage Server. */
  manager: boolean;
  /** Starts a game here, with the caller as host. `words` is any text of theirs that is in the options. */
  start<State, Given>(game: Game<State, Given>, options: Given, words?: string[]): Promise<Reply>;
}

/** A button, a menu or a submitted form that belongs to a panel. */
export interface Click {
  /** The control's or the form's id, cut at its colons: `page:2` gives `['page', '2']`. */
  path: string[];
  /** What was picked from a menu, or a form's answers. */
  values: string[];
}

/** To refuse, return a `Refusal` or throw a `UserError`: only the caller sees either. */
export type Reply =
  | Refusal
  | { say: Message }
  | { whisper: Message }
  /** In place of the message that was pressed. */
  | { replace: Message }
  | { controls: Control[][] }
  | { form: Form }
  /** For work that may outlast Discord's three seconds. `shown` says who will see its reply. */
  | { later(): Promise<Reply>; shown: 'public' | 'private' }
  | { board: Board };

/** Handles the controls and forms of the messages that it replies with. Rights must be checked again at each click. */
export interface Panel {
  name: string;
  /**
   * Set when all of it is play, even the parts with no session: then it works only in the server's game channels, for
   * nobody barred and, if a game is named, only while that is switched on.
   */
  plays?: Game | true;
  press?(click: Click, call: Call): Promise<Reply> | Reply;
}

export interface Command extends Panel {
  definition: { toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  run(options: Options, call: Call): Promise<Reply> | Reply;
  suggest?(options: Options, call: Call): Promise<Suggestion[]> | Suggestion[];
}

/** The start of a definition: for servers that have installed the bot and, if `inDms`, for DMs with it. */
export function slash(name: string, description: string, { inDms = false } = {}): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setContexts(inDms ? [InteractionContextType.Guild, InteractionContextType.BotDM] : [InteractionContextType.Guild]);
}
