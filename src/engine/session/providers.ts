import type { Source } from '../../games/contract.js';
import type { Tx } from '../../store/store.js';

/** A feature that answers the games' `lookUp` of one source. */
export interface Provider<Value = unknown> {
  source: Source<Value>;
  /** Runs in the step's transaction, and must read through nothing else. */
  fetch(tx: Tx, place: { server: string; channel: string }, key: string): Promise<Value | undefined>;
}
