import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { messageOf } from '../../support/errors.js';
import type { Input, Label } from '../discord/rules/components.js';
import { Component } from '../discord/rules/kinds.js';
import type { Entry, RoomView } from '../protocol.js';
import { encodeFile, sendFrom } from './connection.js';
import { tickBox } from './controls.js';
import { avatar } from './icons.js';
import { markdown } from './markdown.js';
import { offersOf } from './offers.js';
import { state, update } from './state.js';

type Form = NonNullable<typeof state.form>;

const PARAGRAPH = 2;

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

async function entryOf({ type, custom_id: name }: Input, data: FormData): Promise<[string, Entry]> {
  const values = data.getAll(name);
  if (type === Component.checkbox) return [name, values.length > 0];
  if (type === Component.textInput) return [name, String(values[0]).replaceAll('\r\n', '\n')];
  if (type !== Component.fileUpload) return [name, values.map(String)];
  const files = values.filter((it) => it instanceof File).filter((it) => it.name);
  return [name, await Promise.all(files.map(encodeFile))];
}

function close(form: Form): void {
  if (state.form !== form) return;
  // Closing it before it is removed hands the focus back to where it was.
  document.querySelector('dialog')?.close();
  update(state, { form: undefined });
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

/** A modal. It is drawn closed, and `main.ts` opens it. */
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
      <dialog aria-labelledby="form-title" @cancel=${() => close(form)}>
        <form @submit=${onSubmit}>
          <h2 id="form-title">${avatar(room, room.bot)}${body.title}</h2>
          <div class="parts">${parts}</div>
          ${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
          <footer>
            <span>${avatar(room, place.player)} as ${place.player.name}</span>
            <button type="button" class="button" @click=${() => close(form)}>Cancel</button>
            <button class="button primary" aria-busy=${state.busy.has(form.id)}>Submit</button>
          </footer>
        </form>
      </dialog>`,
  );
}
