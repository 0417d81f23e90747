import { html, nothing, render, type TemplateResult } from 'lit';
import type { PlayerView, RoomView } from '../protocol.js';
import { send, watchRoom } from './connection.js';
import { keepingFocus } from './focus.js';
import { formDialog, openForm } from './form.js';
import { avatar } from './icons.js';
import { focusBox, goTo, step } from './navigation.js';
import { channelPane, dmPane } from './panes.js';
import { onUpdate, type Place, placesIn, remember, state } from './state.js';
import { keepTimesCurrent } from './time.js';
import { markRead, unreadBadge, unreadCount } from './unread.js';

const TITLE = document.title;

function topBar(room: RoomView, actor: PlayerView): TemplateResult {
  const othersPlay = room.players.every((player) => player === actor || player.playsAlone);
  const toggle = (): void => {
    for (const { id } of room.players) {
      void send({ do: 'switch', player: id, to: { playsAlone: !othersPlay && id !== actor.id } });
    }
  };
  return html`
    <header class="top">
      <img src="/icon.svg" alt="" />
      <h1>Parlor</h1>
      <p><b>Practice room, not Discord.</b> <span>Nothing leaves this computer, and a restart clears the room.</span></p>
      <button class="toggle" role="switch" aria-checked=${othersPlay} @click=${toggle}>Others play by themselves</button>
    </header>`;
}

/** Shown when the window is too narrow for every pane. */
function tabs({ room, channel }: Place): TemplateResult {
  const turn = html`<span class="dot" title="Their turn"></span>`;
  const players = room.players.map(
    (player, index) => html`
      <button class=${index === state.dm ? 'shown' : ''} aria-current=${state.front === 'dm' && index === state.dm}
        @click=${() => goTo(room, player.dm.id)}>
        <span class="marks">
          ${avatar(room, player)}${player.waiting?.channel === player.dm.id ? turn : unreadBadge(room, [player.dm])}
        </span>
        ${player.name}'s DMs
      </button>`,
  );
  const isAwaited = room.players.some(({ waiting }) => waiting?.channel === channel.id);
  return html`
    <nav class="tabs" aria-label="Conversations">
      <button aria-current=${state.front === 'channel'} @click=${() => goTo(room, channel.id)}>
        <span class="marks">
          <span class="avatar" aria-hidden="true">#</span>${isAwaited ? turn : unreadBadge(room, room.channels)}
        </span>
        Channel
      </button>
      ${players}
    </nav>`;
}

function page(place: Place): TemplateResult {
  const { room, player } = place;
  const stopped = html`<p class="stopped" role="alert">Parlor has stopped. Start it again, and this page will reconnect.</p>`;
  return html`
    ${topBar(room, player)} ${state.connected ? nothing : stopped}
    <main>${channelPane(place)} ${room.players.map((each, index) => dmPane(room, each, index))} ${tabs(place)}</main>
    ${state.form ? formDialog(room, state.form) : nothing}`;
}

function draw(): void {
  const { room } = state;
  const place = room && placesIn(room)[state.channel];
  if (!place) return;
  const isFirst = !document.querySelector('main');
  keepingFocus(() => {
    render(page(place), document.body);
    // What has been seen is known only once it is drawn.
    if (markRead(room)) render(page(place), document.body);
  });
  const unread = unreadCount(room);
  document.title = unread > 0 ? `(${unread}) ${TITLE}` : TITLE;
  if (state.form) openForm(state.form);
  if (isFirst) focusBox(place.channel.id);
}

addEventListener('keydown', (event) => {
  if (!state.room || !event.altKey || (event.key !== 'ArrowDown' && event.key !== 'ArrowUp')) return;
  event.preventDefault();
  step(state.room, event.key === 'ArrowDown' ? 1 : -1);
});
addEventListener('resize', draw);
document.addEventListener('visibilitychange', draw);
addEventListener('pagehide', remember);
onUpdate(draw);
keepTimesCurrent();
watchRoom();
