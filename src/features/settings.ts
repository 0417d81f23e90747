import type { Settings } from '../engine/index.js';
import type { InServer } from './parlor.js';

export function readSettings<Values>({ parlor, server }: InServer, settings: Settings<Values>): Promise<Values> {
  return settings.read(parlor.store, server);
}

export function changeSettings<Values>(
  { parlor, server }: InServer,
  settings: Settings<Values>,
  change: Partial<Values> | ((before: Values) => Partial<Values>),
): Promise<void> {
  return parlor.store.transact((tx) =>
    settings.change(tx, server, typeof change === 'function' ? change : () => change),
  );
}
