import type { Menu, Message } from '../../games/kit/message.js';
import { bold, type Text } from '../../games/kit/text.js';
import type { Call, Reply } from '../command.js';
import { changeHouseRules, type HouseRules } from '../house-rules.js';

/** What a control does. Unless it returns a reply of its own, its page is shown again. */
export type Action = (values: string[], call: Call) => Promise<Reply | undefined>;

export interface SettingsPage {
  title: string;
  /** Up to four rows of controls. */
  show(rules: HouseRules, call: Call): Promise<Shown> | Shown;
  /** By the id of the control or form. */
  actions: Record<string, Action>;
}

type Shown = Pick<Message, 'text' | 'controls'>;

export function change(changed: (values: string[], rules: HouseRules, call: Call) => Partial<HouseRules>): Action {
  return async (values, call) => {
    await call.parlor.store.transact((tx) =>
      changeHouseRules(tx, call.server, (rules) => changed(values, rules, call)),
    );
    return undefined;
  };
}

export const setting = (name: string, value: Text): Text => [bold(`${name}:`), ' ', value];

export type Choices = [value: string | number, label: string][];

export function oneOf(id: string, placeholder: string, picked: string | number, choices: Choices): Menu[] {
  return [
    {
      id,
      placeholder,
      options: choices.map(([value, label]) => ({ value: String(value), label, selected: value === picked })),
    },
  ];
}

/** A menu of things that are on unless they are in `off`. */
export function switches(
  id: string,
  placeholder: string,
  off: string[],
  choices: [value: string, label: string][],
): Menu[] {
  const options = choices.map(([value, label]) => ({ value, label, selected: !off.includes(value) }));
  return [{ id, placeholder, options, min: 0, max: options.length }];
}
