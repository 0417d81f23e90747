import { UserError } from '../../../support/errors.js';
import type { Input, Label, ModalBody } from '../rules/components.js';
import { Component } from '../rules/kinds.js';
import type { Upload } from '../state/files.js';
import type { Entity, Resolved } from './resolved.js';

/** An option's label or value; or a person, role or channel, its name or its id. */
export type Pick = string | { id: string };
export type FieldValue = boolean | Pick | Upload | (Pick | Upload)[];
/** What to enter in a modal, by each field's label or custom id. A bare string goes in the first text field. */
export type Entries = string | Record<string, FieldValue>;

type Chooser = Exclude<Input, { type: typeof Component.textInput | typeof Component.checkbox }>;

const entities: Record<number, Entity> = {
  [Component.userSelect]: 'user',
  [Component.roleSelect]: 'role',
  [Component.mentionableSelect]: 'mentionable',
  [Component.channelSelect]: 'channel',
};

function valueOfPick(chooser: Chooser, pick: Pick | Upload, resolved: Resolved): string {
  const isFile = typeof pick === 'object' && 'data' in pick;
  if (isFile !== (chooser.type === Component.fileUpload))
    throw new UserError('Files go in file fields, and only there.');
  if (isFile) return resolved.file(pick);
  const text = typeof pick === 'string' ? pick : pick.id;
  const entity = entities[chooser.type];
  if (entity) return resolved.entity(entity, text, 'channel_types' in chooser ? chooser.channel_types : undefined);
  const options = 'options' in chooser ? chooser.options : [];
  const option = options.find(({ value }) => value === text) ?? options.find(({ label }) => label === text);
  if (option) return option.value;
  throw new UserError(`“${text}” is not on offer. Choose from: ${options.map(({ label }) => label).join(', ')}.`);
}

/** The values that a select, a group of boxes or a file field sends. */
export function chosenValues(name: string, chooser: Chooser, picks: (Pick | Upload)[], resolved: Resolved): string[] {
  const usual = chooser.type === Component.checkboxGroup ? chooser.options.length : 1;
  const { min_values: least = 1, max_values: most = usual } = chooser.type === Component.radioGroup ? {} : chooser;
  const skipped = picks.length === 0 && chooser.required === false;
  if (!skipped && (picks.length < least || picks.length > most)) {
    throw new UserError(`Choose ${least === most ? least : `${least} to ${most}`} for “${name}”, not ${picks.length}.`);
  }
  return picks.map((pick) => valueOfPick(chooser, pick, resolved));
}

function defaultsOf(chooser: Chooser): Pick[] {
  if ('options' in chooser) return chooser.options.filter((it) => it.default).map(({ value }) => value);
  return 'default_values' in chooser ? (chooser.default_values ?? []) : [];
}

function fieldData({ label, component: input }: Label, entry: FieldValue | undefined, resolved: Resolved): object {
  if (input.type === Component.checkbox) return { value: Boolean(entry ?? input.default) };
  if (input.type === Component.textInput) {
    const typed = String(entry ?? input.value ?? '');
    const value = input.style === 1 ? typed.replace(/\r?\n/g, ' ') : typed;
    const [least, most] = [input.min_length || 1, input.max_length ?? 4000];
    if ((value === '' && input.required === false) || (value.length >= least && value.length <= most)) return { value };
    throw new UserError(`“${label}” needs ${least} to ${most} characters.`);
  }
  if (typeof entry === 'boolean') throw new UserError(`“${label}” is not a checkbox.`);
  const values = chosenValues(label, input, entry === undefined ? defaultsOf(input) : [entry].flat(), resolved);
  return input.type === Component.radioGroup ? { value: values[0] ?? null } : { values };
}

/** The `data` of a modal's submission. A field that is left out keeps what the bot put in it. */
export function modalData(modal: ModalBody, entries: Entries, resolved: Resolved): object {
  const fields = modal.components.filter((it) => it.type === Component.label);
  const firstText = fields.find(({ component }) => component.type === Component.textInput)?.label ?? 'text';
  const byField = new Map<Label, FieldValue>();
  for (const [key, value] of Object.entries(typeof entries === 'string' ? { [firstText]: entries } : entries)) {
    const field = fields.find((it) => it.component.custom_id === key) ?? fields.find((it) => it.label === key);
    if (!field)
      throw new UserError(`The form has no field “${key}”. It has: ${fields.map((it) => it.label).join(', ')}.`);
    byField.set(field, value);
  }
  const components = modal.components.map((part, index) => {
    const id = 2 * index + 1;
    if (part.type === Component.textDisplay) return { type: part.type, id };
    const { type, custom_id } = part.component;
    return {
      type: part.type,
      id,
      component: { type, id: id + 1, custom_id, ...fieldData(part, byField.get(part), resolved) },
    };
  });
  return { custom_id: modal.custom_id, components, resolved: resolved.payload };
}
