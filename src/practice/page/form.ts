import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { messageOf } from '../../support/errors.js';
import type { Input, Label } from '../discord/rules/components.js';
import { Component } from '../discord/rules/kinds.js';
import type { Entry, RoomView } from '../protocol.js';
import { encodeFile, sendFrom } from './connection.js';
import { tickBox } from './controls.js';
import { focusPane } from './focus.js';
import { avatar } from './icons.js';
import { markdown } from './markdown.js';
import { paneOf } from './navigation.js';
import { offersOf } from './offers.js';
import { state, update } from './state.js';

type Form = NonNullable<typeof state.form>;

const PARAGRAPH = 2;

/** What was in each form when it was closed unsent. A form that the bot fills in differently starts afresh. */
const unsent = new Map<string, FormData>();
const keyOf = ({ place, body }: Form): string => `${place.player.id} ${JSON.stringify(body)}`;

function textField(input: Extract<Input, { type: typeof Component.textInput }>): TemplateResult {
  const { custom_id: name, value = '', placeholder = '', min_length: least = 0, max_length: most = 4000 } = input;
  const required = input.required !== false;
  return input.style === PARAGRAPH
    ? html`<textarea name=${name} rows="6" placeholder=${placeholder} minlength=${least} maxlength=${most} ?required=${required} .value=${value}></textarea>`
    : html`<input name=${name} autocomplete="off" placeholder=${placeholder} minlength=${least} maxlength=${most} ?required=${required} .value=${value} />`;
}

function field(room: RoomView, { label, description, component: input }: Label): TemplateResult {
  const name = input.custom_id;
  if (input.type === Component.checkbox) {
    return tickBox('checkbox', name, { label, description, value: 'on', chosen: input.default });
  }
  const caption = html`
    <b>${label}${input.required === false ? html` <i>optional</i>` : nothing}</b>
    ${description ? html`<small>${description}</small>` : nothing}`;
  if (input.type === Component.textInput) return html`<label class="field">${caption}${textField(input)}</label>`;

  const most = input.type === Component.radioGroup ? 1 : (input.max_values ?? 1);
  if (input.type === Component.fileUpload) {
    return html`<label class="field">${caption}<input type="file" name=${name} ?multiple=${most > 1} /></label>`;
  }
  const type = most > 1 || input.type === Component.checkboxGroup ? 'checkbox' : 'radio';
  return html`
    <fieldset class="field">
      <legend>${caption}</legend>
      <div>${offersOf(room, input).map((offer) => tickBox(type, name, offer))}</div>
    </fieldset>`;
}

const filesIn = (values: FormDataEntryValue[]): File[] =>
  values.filter((it) => it instanceof File).filter((it) => it.name);

async function entryOf({ type, custom_id: name }: Input, data: FormData): Promise<[string, Entry]> {
  const values = data.getAll(name);
  if (type === Component.checkbox) return [name, values.length > 0];
  if (type === Component.textInput) return [name, String(values[0]).replaceAll('\r\n', '\n')];
  if (type !== Component.fileUpload) return [name, values.map(String)];
  return [name, await Promise.all(filesIn(values).map(encodeFile))];
}

function close(form: Form): void {
  if (state.form !== form) return;
  // Closing it before it is removed hands the focus back to where it was.
  document.querySelector('dialog')?.close();
  update(state, { form: undefined });
  if (document.activeElement === document.body) focusPane(paneOf(form.place.channel.id));
}

function putAside(form: Form): void {
  const element = document.querySelector<HTMLFormElement>('dialog form');
  if (element && !state.busy.has(form.id)) unsent.set(keyOf(form), new FormData(element));
  close(form);
}

function refill(input: HTMLInputElement | HTMLTextAreaElement, values: FormDataEntryValue[]): void {
  if (input instanceof HTMLTextAreaElement || input.type === 'text') input.value = String(values[0]);
  else if (input.type !== 'file') input.checked = values.includes(input.value);
  else {
    const chosen = new DataTransfer();
    for (const file of filesIn(values)) chosen.items.add(file);
    input.files = chosen.files;
  }
}

/** Opens the form once it is drawn, with whatever was left in it last time. */
export function openForm(form: Form): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog:not([open])');
  if (!dialog) return;
  const left = unsent.get(keyOf(form));
  unsent.delete(keyOf(form));
  const inputs = dialog.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>('input, textarea');
  if (left) for (const input of inputs) refill(input, left.getAll(input.name));
  dialog.showModal();
}

/** The form stays open, with all that was entered, until the bot has taken it. */
async function submit(form: Form, element: HTMLFormElement): Promise<void> {
  if (state.busy.has(form.id)) return;
  update(state.busy.add(form.id));
  const data = new FormData(element);
  const inputs = form.body.components.flatMap((it) => (it.type === Component.label ? it.component : []));
  const { problem } = await Promise.all(inputs.map((input) => entryOf(input, data))).then(
    (entries) => sendFrom(form.place, { do: 'submit', form: form.id, entries: Object.fromEntries(entries) }),
    (error) => ({ problem: messageOf(error) }),
  );
  state.busy.delete(form.id);
  if (problem) update(form, { problem });
  else close(form);
}

/** A modal. It is drawn closed, and `openForm` opens it. */
export function formDialog(room: RoomView, form: Form): unknown {
  const { body, place, problem } = form;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void submit(form, event.target as HTMLFormElement);
  };
  const parts = body.components.map((it) =>
    it.type === Component.label ? field(room, it) : html`<div class="text">${markdown(room, it.content)}</div>`,
  );
  return keyed(
    form.id,
    html`
      <dialog aria-labelledby="form-title" @cancel=${() => putAside(form)}>
        <form @submit=${onSubmit}>
          <h2 id="form-title">${avatar(room, room.bot)}${body.title}</h2>
          <div class="parts">${parts}</div>
          ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
          <footer>
            <span>${avatar(room, place.player)} as ${place.player.name}</span>
            <button type="button" class="button" @click=${() => putAside(form)}>Cancel</button>
            <button class="button primary" aria-busy=${state.busy.has(form.id)}>Submit</button>
          </footer>
        </form>
      </dialog>`,
  );
}
