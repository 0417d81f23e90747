import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { PlayerView, RoomView, Switches } from '../protocol.js';
import { composer } from './composer.js';
import { send } from './connection.js';
import { lobbyTip, welcome } from './guide.js';
import { avatar, tint } from './icons.js';
import { messageItem } from './message.js';
import { goTo, logId } from './navigation.js';
import { type Place, seenBy, state, update } from './state.js';
import { jumpButton, unreadBadge } from './unread.js';

const switches: Record<keyof Switches, { label: string; hint: string }> = {
  playsAlone: { label: 'Autoplay', hint: 'Joins games and answers prompts without you' },
  dmsClosed: { label: 'DMs closed', hint: 'Refuses DMs from the bot, as some people do' },
  moderator: { label: 'Moderator', hint: 'May use moderators’ commands, and delete any message' },
};

function switchChip(player: PlayerView, name: keyof Switches): TemplateResult {
  const { label, hint } = switches[name];
  return html`
    <button class="chip" aria-pressed=${player[name]} title=${hint}
      @click=${() => send({ do: 'switch', player: player.id, to: { [name]: !player[name] } })}>${label}</button>`;
}

function log(place: Place, empty: () => TemplateResult): TemplateResult {
  const { room, channel, player } = place;
  const seen = seenBy(place);
  // Typing redraws the page, and need not redraw the messages.
  const items = guard([room, channel, player, [...state.busy].join()], () =>
    repeat(
      seen,
      ({ id }) => id,
      (message, index) => messageItem(place, message, seen[index - 1]),
    ),
  );
  return html`
    <div class="history">
      <div class="log" id=${logId(channel.id)} role="log" @scroll=${() => update(state)}>
        ${seen.length > 0 ? html`<div>${items}${lobbyTip(place, seen)}</div>` : empty()}
      </div>
      ${jumpButton(place)}
    </div>`;
}

/** A row of names, or a menu on a phone, whose tabs are already such a row. */
function actorPicker({ room, channel, player: acting }: Place): TemplateResult {
  const isAwaited = ({ waiting }: PlayerView): boolean => waiting?.channel === channel.id;
  const choices = room.players.map(
    (player, actor) => html`
      <label class=${tint(room, player)}>
        <input type="radio" name="actor" .checked=${actor === state.actor} @change=${() => update(state, { actor })} />
        ${avatar(room, player)}${player.name}
        ${isAwaited(player) ? html`<span class="dot" title="Their turn"></span>` : nothing}
      </label>`,
  );
  const options = room.players.map(
    (player) =>
      html`<option .selected=${player === acting}>${isAwaited(player) ? `${player.name} (their turn)` : player.name}</option>`,
  );
  const choose = ({ target }: Event): void => update(state, { actor: (target as HTMLSelectElement).selectedIndex });
  return html`
    <div class="actors">
      <span id="act-as">Act as</span>
      <div role="radiogroup" aria-labelledby="act-as">${choices}</div>
      <select class=${tint(room, acting)} aria-labelledby="act-as" @change=${choose}>${options}</select>
      ${switchChip(acting, 'moderator')}
    </div>`;
}

export function channelPane(place: Place): TemplateResult {
  const { room, channel } = place;
  const tabs = room.channels.map(
    (each) => html`
      <button aria-current=${each === channel} @click=${() => goTo(room, each.id)}>
        <i>#</i>${each.name}${each === channel ? nothing : unreadBadge(room, [each])}
      </button>`,
  );
  return html`
    <section class="pane channel ${state.front === 'channel' ? 'front' : ''}" aria-label="#${channel.name}" tabindex="-1">
      <header><nav aria-label="Channels">${tabs}</nav></header>
      ${log(place, () => welcome(place))} ${actorPicker(place)} ${composer(place)}
    </section>`;
}

function turnBadge(room: RoomView, player: PlayerView): unknown {
  const { waiting } = player;
  if (!waiting) return html`<small>DMs with ${room.bot.name}</small>`;
  const isHere = waiting.channel === player.dm.id;
  const show = (): void => {
    if (!isHere) state.actor = room.players.indexOf(player);
    goTo(room, waiting.channel, isHere ? undefined : waiting.message);
  };
  return html`<button class="turn" @click=${show}>${isHere ? 'Your turn' : 'Turn in channel'}</button>`;
}

export function dmPane(room: RoomView, player: PlayerView, index: number): TemplateResult {
  const place = { room, player, channel: player.dm, isDm: true };
  const shown = index === state.dm;
  const classes = {
    pane: true,
    dm: true,
    shown,
    front: shown && state.front === 'dm',
    waiting: Boolean(player.waiting),
  };
  const hint = player.dmsClosed
    ? `${player.name}'s DMs are closed, so prompts will come in the channel.`
    : `${player.name}'s prompts will arrive here.`;
  return html`
    <section class=${classMap(classes)} aria-label="${player.name}'s DMs" tabindex="-1">
      <header>
        ${avatar(room, player)}<h2>${player.name}</h2>${turnBadge(room, player)}
        <div class="switches">${switchChip(player, 'playsAlone')}${switchChip(player, 'dmsClosed')}</div>
      </header>
      ${log(place, () => html`<p class="empty">${hint}</p>`)} ${composer(place)}
    </section>`;
}
