import { InteractionType, MessageFlags, type REST } from 'discord.js';
import type { Call, Command, Panel, Parlor, Reply } from '../commands/command.js';
import { readCustomId } from '../discord/custom-id.js';
import { failed } from '../discord/failures.js';
import { formAnswers, type Interaction, isManager, isModerator, Options } from '../discord/interaction.js';
import { inThread, missingPermissions } from '../discord/permissions.js';
import { Responder } from '../discord/responder.js';
import type { Address, Board, Visit } from '../engine/index.js';
import { type Refusal, refuse } from '../games/contract.js';
import { bold, listed } from '../games/kit/text.js';
import { UserError } from '../support/errors.js';
import { limits } from '../support/limits.js';
import { SECOND } from '../support/time.js';

/** Leaves a second of Discord's three for the deferral to travel. */
const PATIENCE = 2 * SECOND;
const OUTDATED = refuse('That no longer works. /help lists what I can do.');

export interface RouterOptions {
  parlor: Parlor;
  /** Panels that are not commands. */
  panels: readonly Panel[];
  rest: REST;
  serverName(id: string): string;
}

/** Takes one interaction to whatever handles it, and sees that it is answered. */
export class Exchange {
  readonly #responder: Responder;
  readonly #at: number;
  /** Whose the controls in the reply are. */
  #address: Address;

  constructor(
    private readonly router: RouterOptions,
    private readonly interaction: Interaction,
  ) {
    this.#responder = new Responder(router.rest, interaction);
    this.#at = router.parlor.engine.services.clock.now();
    this.#address = { to: 'panel', name: interaction.data.name };
  }

  async run(): Promise<void> {
    const { log } = this.router.parlor.engine.services;
    try {
      if (this.interaction.type === InteractionType.ApplicationCommandAutocomplete) return await this.#suggest();
      const slow = setTimeout(() => this.#responder.defer().catch(() => {}), PATIENCE);
      const reply = await this.#safely(async () => this.#keepingForms(await this.#refusing(() => this.#handle())));
      clearTimeout(slow);
      if (reply) await this.#answer(reply);
    } catch (error) {
      log.warn(failed(error), 'Could not answer an interaction');
    }
  }

  async #safely(handle: () => Promise<Reply | undefined>): Promise<Reply | undefined> {
    try {
      return await this.#refusing(handle);
    } catch (err) {
      this.router.parlor.engine.services.log.error({ err }, 'Could not handle an interaction');
      const text = 'Sorry, something went wrong on my side and nothing was changed. Please try again in a moment.';
      // Discord has closed the form, and a story takes a while to type.
      const typed = formAnswers(this.interaction)?.join('\n\n') ?? '';
      return {
        whisper: {
          text,
          files: typed.length > limits.answerLength ? [{ name: 'your-text.txt', content: typed }] : undefined,
        },
      };
    }
  }

  #refusing(handle: () => Promise<Reply | undefined>): Promise<Reply | undefined> {
    return handle().catch((error: unknown) => {
      if (error instanceof UserError) return refuse(error.message);
      throw error;
    });
  }

  /** Notes each form that is opened, so that one that is refused can be opened again, filled in. */
  async #keepingForms(reply: Reply | undefined): Promise<Reply | undefined> {
    const { interaction } = this;
    const { forms } = this.router.parlor.engine;
    const [player, address] = [interaction.player.id, this.#address];
    if (reply && 'form' in reply) return { form: await forms.open(player, address, reply.form) };
    const typed = formAnswers(interaction);
    if (!reply || !typed) return reply;
    const key = { player, address, id: readCustomId(interaction.data.custom_id)?.id ?? '' };
    const offer = 'refusal' in reply && !reply.final ? await forms.refused(key, typed, reply) : undefined;
    if (!offer) forms.close(key);
    this.#address = offer?.address ?? address;
    return offer ? { whisper: offer.message } : reply;
  }

  get #command(): Command | undefined {
    return this.router.parlor.commands.find(({ name }) => name === this.interaction.data.name);
  }

  async #suggest(): Promise<void> {
    await this.#responder.suggest(
      (await this.#command?.suggest?.(new Options(this.interaction.data), this.#call())) ?? [],
    );
  }

  /** Resolves to nothing when the interaction has been handled before. */
  async #handle(): Promise<Reply | undefined> {
    const { interaction, router } = this;
    const { data } = interaction;
    if (interaction.type === InteractionType.ApplicationCommand) {
      return this.#once(this.#command, (command) => command.run(new Options(data), this.#call()));
    }
    const control = readCustomId(data.custom_id);
    if (!control) return OUTDATED;
    const { address, id } = control;
    this.#address = address;
    const words = formAnswers(interaction);
    if (address.to === 'panel') {
      const panel = [...router.parlor.commands, ...router.panels].find(({ name }) => name === address.name);
      const click = { path: id.split(':'), values: words ?? data.values ?? [] };
      return this.#once(panel, (found) => found.press?.(click, this.#call()) ?? OUTDATED);
    }
    const { player, guild_id: server, message } = interaction;
    const isPublic = message !== undefined && !(message.flags & MessageFlags.Ephemeral);
    const press = {
      address,
      id: data.values?.[0] ?? id,
      words,
      player,
      moderator: isModerator(interaction),
      server,
      message: isPublic ? message.id : undefined,
    };
    const response = await router.parlor.engine.press(interaction.id, press);
    if (response && 'form' in response) this.#address = response.address ?? address;
    if (!response || !('reply' in response)) return response;
    // The engine's only private message with controls is a refused form's, which has now done its job.
    return message && !isPublic ? { replace: { text: response.reply } } : { whisper: { text: response.reply } };
  }

  async #once<P extends Panel>(
    panel: P | undefined,
    handle: (panel: P) => Promise<Reply> | Reply,
  ): Promise<Reply | undefined> {
    const isNew = await this.router.parlor.engine.isNew(this.interaction.id);
    if (!isNew) return undefined;
    return panel ? ((await this.#admit(panel)) ?? handle(panel)) : OUTDATED;
  }

  async #admit({ plays }: Panel): Promise<Refusal | undefined> {
    return plays && this.router.parlor.engine.admit(this.#visit(), plays === true ? 'play' : plays);
  }

  #visit(): Visit {
    const { interaction, router } = this;
    const { player, channel, guild_id: server = '' } = interaction;
    return {
      place: { server, serverName: router.serverName(server), channel: channel?.id ?? interaction.channel_id ?? '' },
      parent: (inThread(interaction) && channel?.parent_id) || undefined,
      player: player.id,
    };
  }

  #call(): Call {
    const { interaction, router } = this;
    const { player, token } = interaction;
    const visit = this.#visit();
    const { place } = visit;
    return {
      ...place,
      parlor: router.parlor,
      player,
      moderator: isModerator(interaction),
      manager: isManager(interaction),
      async start(game, options, words = []) {
        if (place.server === '') return refuse('Games are played in a server. Try that in one of its channels.');
        const missing = missingPermissions(interaction);
        if (missing.length > 0)
          return refuse([
            'I need ',
            listed(missing.map(bold)),
            ' here to run a game. Ask an admin, or try another channel.',
          ]);
        return router.parlor.engine.start(game, { setup: { host: player, options }, place, words, token }, visit);
      },
    };
  }

  async #answer(reply: Reply): Promise<void> {
    const responder = this.#responder;
    const address = this.#address;
    if ('refusal' in reply) await responder.say({ message: { text: reply.refusal } }, true);
    else if ('whisper' in reply) await responder.say({ message: reply.whisper, address }, true);
    else if ('say' in reply) await responder.say({ message: reply.say, address }, false);
    else if ('replace' in reply) await responder.update({ message: reply.replace, address });
    else if ('controls' in reply) await responder.updateControls(reply.controls, address);
    else if ('form' in reply) await responder.openForm(reply.form, address);
    else if ('board' in reply) await this.#showBoard(reply.board);
    else {
      await responder.defer(reply.shown);
      await this.#answer((await this.#safely(reply.later)) ?? OUTDATED);
    }
  }

  /** If this fails, the board stays marked as stale and the engine draws or posts it. */
  async #showBoard({ session, version, message }: Board): Promise<void> {
    const { token, message: pressed } = this.interaction;
    const outgoing = { message, address: { to: 'game', session } } as const;
    const { boards } = this.router.parlor.engine;
    const shownIn = (boardMessage: string | null): Promise<void> =>
      boards.shown(session, version, { boardMessage, boardToken: token, boardTokenAt: this.#at });
    if (this.#address.to === 'game') {
      await this.#responder.update(outgoing);
      return shownIn(pressed?.id ?? null);
    }
    if (await this.#responder.canShowAll()) return shownIn(await this.#responder.say(outgoing, false));
    // A follow-up has no nonce, so the outbox posts it.
    await boards.post(session);
    await this.#responder.say(
      { message: { text: 'Sorry for the wait. Your game is coming up in the channel.' } },
      true,
    );
  }
}
