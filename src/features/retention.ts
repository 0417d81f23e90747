import { KEPT } from '../store/queries/pruning.js';
import { readServer, writeServer } from '../store/queries/servers.js';
import type { InServer } from './parlor.js';

/** For how many days each thing is kept in a server. */
export async function daysKept({ parlor, server }: InServer): Promise<Record<keyof typeof KEPT, number>> {
  const [row] = await readServer(parlor.store, { server });
  return { ...KEPT, history: row?.historyDays ?? KEPT.history };
}

/** It has a column of its own, since pruning searches by it. */
export function keepHistoryFor({ parlor, server }: InServer, historyDays: number): Promise<void> {
  return parlor.store.transact((tx) => writeServer(tx, server, { historyDays }));
}
