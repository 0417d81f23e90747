import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Button, Select } from '../discord/rules/components.js';
import { Component } from '../discord/rules/kinds.js';
import type { MessageView } from '../protocol.js';
import { act } from './connection.js';
import { icon } from './icons.js';
import { link } from './links.js';
import { type Offer, offersOf } from './offers.js';
import { type Place, state, update } from './state.js';

const buttonStyles = ['', 'primary', '', 'success', 'danger'];

/** Runs a control's action, and ignores the control until the bot has responded. */
async function use(key: string, action: () => Promise<unknown>): Promise<void> {
  if (state.busy.has(key)) return;
  update(state.busy.add(key));
  await action();
  state.busy.delete(key);
  update(state);
}

function button(place: Place, message: MessageView, control: Button): TemplateResult {
  const { emoji, url, custom_id: id = '', disabled = false } = control;
  const face = html`${emoji?.name && !emoji.id ? html`<span aria-hidden=${Boolean(control.label)}>${emoji.name}</span>` : nothing}${control.label}`;
  if (url && !disabled) return link(place.room, url, html`${face}${icon('out')}`, 'button');
  const key = `${place.player.id} ${message.id} ${id}`;
  const press = (): Promise<void> => use(key, () => act(place, { do: 'press', message: message.id, button: id }));
  return html`
    <button class="button ${buttonStyles[control.style]}" data-control=${id} ?disabled=${disabled}
      aria-busy=${state.busy.has(key)} @click=${press}>
      ${face}
    </button>`;
}

export function offerLabel({ label, description }: Offer): TemplateResult {
  return html`<span>${label}${description ? html`<small>${description}</small>` : nothing}</span>`;
}

export function tickBox(type: 'radio' | 'checkbox', name: string, offer: Offer): TemplateResult {
  return html`
    <label class="offer">
      <input type=${type} name=${name} value=${offer.value} ?checked=${offer.chosen} />${offerLabel(offer)}
    </label>`;
}

function closeMenu({ currentTarget }: Event): void {
  const menu = (currentTarget as Element).closest('details');
  menu?.removeAttribute('open');
  menu?.querySelector('summary')?.focus();
}

function select(place: Place, message: MessageView, control: Select): unknown {
  const { custom_id: id, placeholder = 'Make a selection', min_values: least = 1, max_values: most = 1 } = control;
  const offers = offersOf(place.room, control);
  const chosen = offers.flatMap((it) => (it.chosen ? it.label : [])).join(', ');
  const face = html`<span class=${chosen ? '' : 'placeholder'}>${chosen || placeholder}</span>${icon('down')}`;
  if (control.disabled) return html`<div class="select" aria-disabled="true"><div>${face}</div></div>`;

  const pick = (event: SubmitEvent): void => {
    event.preventDefault();
    const values = new FormData(event.currentTarget as HTMLFormElement, event.submitter).getAll('pick').map(String);
    closeMenu(event);
    void act(place, { do: 'pick', message: message.id, select: id, values });
  };
  const choices =
    least === 1 && most === 1
      ? offers.map((it) => html`<button class="offer" name="pick" value=${it.value}>${offerLabel(it)}</button>`)
      : offers.map((it) => tickBox('checkbox', 'pick', it));
  const reveal = ({ currentTarget }: Event): void => (currentTarget as Element).scrollIntoView({ block: 'nearest' });

  // Keyed, so that ticks start afresh when the bot changes what is chosen.
  return keyed(
    chosen,
    html`
      <details class="select" name="select" @toggle=${reveal} @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && closeMenu(event)}>
        <summary title=${placeholder}>${face}</summary>
        <form @submit=${pick}>
          <div>${choices}</div>
          ${least === 1 && most === 1 ? nothing : html`<button class="button primary">Done</button>`}
        </form>
      </details>`,
  );
}

export function controls(place: Place, message: MessageView): TemplateResult[] {
  return message.rows.map(
    ({ components }) => html`
      <div class="row">
        ${components.map((it) => (it.type === Component.button ? button(place, message, it) : select(place, message, it)))}
      </div>`,
  );
}
