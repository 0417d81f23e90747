import type { GameEvent } from '../games/contract.js';
import { checkAnswer } from '../games/kit/answer.js';
import { type Button, inRows, type Message } from '../games/kit/message.js';
import { bold, code, lines, small, type Text } from '../games/kit/text.js';
import { editHeldAnswer, firstSight, holdAnswer } from '../store/queries/inputs.js';
import { promptsInFlight } from '../store/queries/outbox.js';
import {
  findPrompt,
  openChannelPrompts,
  openDmPrompts,
  promptAnsweredBy,
  promptBefore,
  recentDmPrompts,
} from '../store/queries/prompts.js';
import { findSession, lockSession } from '../store/queries/sessions.js';
import type { PromptRow } from '../store/schema.js';
import type { Tx } from '../store/store.js';
import { MINUTE, SECOND } from '../support/time.js';
import type { Cooldown } from './cooldown.js';
import type { Address, Typed } from './courier.js';
import { compareIds, millisecondsBetween } from './ids.js';
import { post, toPlayer } from './letters.js';
import { heldChoice } from './presses.js';
import { whyClosed } from './prompts.js';
import { playEvent } from './referee.js';
import { aboutOf } from './rules.js';
import type { World } from './world.js';

/** For how long after a game a DM is still taken to be about it. */
const AFTERGLOW = 2 * MINUTE;
const STILL_TYPING = 5 * SECOND;

const HELP: Text = [
  'I have no question for you right now. To play, type ',
  code('/madlib start'),
  ' in a server, or ',
  code('/help'),
  ' for more.',
];

/**
 * Why a DM cannot be placed yet: older DMs of the player's have to be read first, or a prompt is on its way to them,
 * and only its id will tell whether they had seen it.
 */
export type Obstacle = 'unread' | 'in-flight';

/** Works out what one DM means, and acts on it, in one transaction. */
export class TypedMessage {
  constructor(
    private readonly world: World,
    private readonly tx: Tx,
    private readonly typed: Typed,
    private readonly strays: Cooldown,
  ) {}

  /** `fromHistory` says that the player's older DMs have been dealt with. */
  async handle(fromHistory: boolean): Promise<Obstacle | undefined> {
    const { tx, typed } = this;
    const open = await openDmPrompts(tx, { player: typed.player.id });
    if (!fromHistory && open.some((prompt) => prompt.unreadSince !== null)) return 'unread';
    if (open.some((prompt) => prompt.message === null)) {
      if ((await promptsInFlight(tx, { destination: toPlayer(typed.player.id) })).length > 0) return 'in-flight';
      // On PostgreSQL it may have landed between those two reads.
      open.splice(0, open.length, ...(await openDmPrompts(tx, { player: typed.player.id })));
    }
    const now = this.world.clock.now();
    const isNew = await firstSight(tx, typed.id, now);
    const isNewEdit = typed.editedAt !== undefined && (await firstSight(tx, `${typed.id} ${typed.editedAt}`, now));
    const askedBefore = open.filter((prompt) => this.#came(prompt));
    // Old messages are read again and again, and one with no prompt before it needs no reply by now.
    if (isNew && (askedBefore.length > 0 || !fromHistory)) await this.#place(askedBefore, open.length > 0);
    else if (isNewEdit) await this.#edit(askedBefore);
    return undefined;
  }

  /** A message cannot answer a prompt that came after it. */
  #came({ message }: PromptRow): boolean {
    return message !== null && compareIds(message, this.typed.id) < 0;
  }

  async #edit(open: PromptRow[]): Promise<void> {
    const [answered] = await promptAnsweredBy(this.tx, { player: this.typed.player.id, message: this.typed.id });
    if (answered) return this.#correct(answered);
    if (await editHeldAnswer(this.tx, this.typed.id, this.typed.text)) return;
    // Mending an answer that was refused is as good as typing it again.
    if (open.length > 0) await this.#place(open);
  }

  async #place(open: PromptRow[], isAsked = true): Promise<void> {
    const { replyTo } = this.typed;
    const repliedTo =
      replyTo === undefined ? undefined : (await this.#recent()).find(({ message }) => message === replyTo);
    const prompt = repliedTo ?? (open.length === 1 ? open[0] : undefined);
    if (prompt) return this.#answer(prompt);
    if (open.length > 1) return this.#askWhich(open);
    if (this.strays.allows(this.typed.player.id)) await this.#say({ text: await this.#nothingToAnswer(isAsked) });
  }

  async #answer(key: PromptRow): Promise<void> {
    const session = await lockSession(this.tx, key.session);
    // The timer may have got the lock first.
    const [prompt] = await findPrompt(this.tx, key);
    if (!session || !prompt) return;
    if (prompt.closed !== null) return this.#say({ text: whyClosed(prompt) });
    const played = await playEvent(this.world, this.tx, session, this.#event(prompt), { typed: this.typed.id });
    const text = 'refusal' in played ? played.refusal : 'step' in played && played.step.reply;
    if (text) await this.#say({ text });
    else await this.#warnIfMeantForLast(prompt);
  }

  /** Someone who was still typing when their time ran out has just answered the next question instead. */
  async #warnIfMeantForLast(prompt: PromptRow): Promise<void> {
    if (millisecondsBetween(prompt.message ?? '0', this.typed.id) > STILL_TYPING) return;
    const [last] = await promptBefore(this.tx, prompt);
    if (last?.closed !== 'late') return;
    await this.#say({
      text: [
        'Time had run out on ',
        bold(last.label),
        ', so I took that for ',
        bold(prompt.label),
        '. Edit your message to change it.',
      ],
    });
  }

  async #correct(prompt: PromptRow): Promise<void> {
    const session = await lockSession(this.tx, prompt.session);
    if (!session?.deadline) return this.#say({ text: 'That game is over, so it is too late to change your answer.' });
    const played = await playEvent(this.world, this.tx, session, this.#event(prompt), { typed: this.typed.id });
    if ('refusal' in played) await this.#say({ text: [played.refusal, ' Your earlier answer stands.'] });
  }

  async #askWhich(open: PromptRow[]): Promise<void> {
    const { id, player, text } = this.typed;
    const checked = checkAnswer(text);
    if ('problem' in checked) return this.#say({ text: checked.problem });
    await holdAnswer(this.tx, { message: id, player: player.id, text, at: this.world.clock.now() });
    const buttons: Button[] = [];
    const places: Text[] = [];
    for (const prompt of open.slice(0, 25)) {
      const session = await findSession(this.tx, prompt.session);
      if (!session) continue;
      const label = `${buttons.length + 1}. ${prompt.label}: ${aboutOf(this.world, session).title}`;
      buttons.push({ id: heldChoice(prompt), label });
      places.push([label, ' in ', { jump: session.serverName, server: session.server, to: session.channel }]);
    }
    const question = lines(
      'Which game is that for?',
      ...places,
      small('To skip this question next time, reply to the prompt.'),
    );
    await this.#say({ text: question, controls: inRows(buttons) }, { to: 'held', message: id });
  }

  async #nothingToAnswer(isAsked: boolean): Promise<Text> {
    const asked = (await this.#recent()).filter((prompt) => this.#came(prompt));
    const last = asked.sort((a, b) => compareIds(a.message ?? '', b.message ?? '')).at(-1);
    if (last?.closed === 'late' || last?.closed === 'skipped') return whyClosed(last);
    if (isAsked) return 'That came before my latest question, so I did not use it. It is your turn now.';
    const [inChannel] = await openChannelPrompts(this.tx, { player: this.typed.player.id });
    if (inChannel?.channel)
      return ['Your turn is waiting in ', { channel: inChannel.channel }, '. Press Answer there.'];
    const running = last && last.closed !== 'left' && (await findSession(this.tx, last.session))?.deadline;
    return running
      ? 'It is not your turn yet. I will ask when it is. To change an answer, edit the message you typed.'
      : HELP;
  }

  #recent(): Promise<PromptRow[]> {
    return recentDmPrompts(this.tx, this.typed.player.id, this.world.clock.now() - AFTERGLOW);
  }

  #event(prompt: PromptRow): GameEvent {
    return { type: 'words', player: this.typed.player, words: [this.typed.text], prompt: prompt.id };
  }

  #say(message: Message, address?: Address): Promise<void> {
    const { player, channel } = this.typed;
    return post(this.world, this.tx, { destination: toPlayer(player.id) }, { message, address, dmChannel: channel });
  }
}
