import { animalsFile } from '../games/twenty/animals.js';
import { twenty } from '../games/twenty/game.js';
import { IMPORTED_PREFIX, lessonPrefix, type Slot, slots, type Trunk } from '../games/twenty/knowledge.js';
import { depthOf } from '../games/twenty/outline.js';
import { animalKey } from '../games/twenty/wording.js';
import { type KnowledgeScope, lockKnowledge, readKnowledge, removeKnowledge } from '../store/queries/knowledge.js';
import { countRange, lastInRange, readRange, replaceRange, type Saved } from '../store/queries/knowledge-ranges.js';
import type { Db, Tx } from '../store/store.js';
import type { InServer } from './parlor.js';

/** What a server knows of Twenty Questions, at one moment. */
export type Snapshot = Saved[];

export interface TreeSize {
  trunk: Trunk;
  /** Animals that came with the tree, and how many questions deep it goes. */
  animals: number;
  depth: number;
  lessons: number;
  teachers: number;
}

interface Lesson {
  animal: string;
  question: string;
}

const scopeOf = (server: string): KnowledgeScope => ({ server, game: twenty.name });

async function read<Value>(db: Db, scope: KnowledgeScope, { key, schema }: Slot<Value>): Promise<Value | undefined> {
  const [row] = await readKnowledge(db, { ...scope, key });
  return row && schema.parse(JSON.parse(row.value));
}

export function snapshot({ parlor, server }: InServer): Promise<Snapshot> {
  return readRange(parlor.store, { ...scopeOf(server), prefix: '' });
}

export async function treeSize({ parlor: { store, engine }, server }: InServer): Promise<TreeSize> {
  const scope = scopeOf(server);
  const imported = await read(store, scope, slots.import);
  const trunk = imported ? 'imported' : 'shipped';
  const { outline } = engine.services.content(animalsFile);
  const { nodes, depth } = imported ?? { nodes: outline.length, depth: depthOf(outline) };
  const { keys, people } = await countRange(store, { ...scope, prefix: lessonPrefix(trunk) });
  return { trunk, animals: (nodes + 1) / 2, depth, lessons: keys, teachers: people };
}

/** Resolves to the import that was there before, with its lessons. */
export function replaceImport(
  { parlor, server }: InServer,
  rows: Parameters<typeof replaceRange>[2],
): Promise<Snapshot> {
  const range = { ...scopeOf(server), prefix: IMPORTED_PREFIX };
  return parlor.store.transact(async (tx) => {
    await lockKnowledge(tx, range);
    const before = await readRange(tx, range);
    await replaceRange(tx, range, rows);
    return before;
  });
}

/** Takes back the latest lesson or, when an imported tree has none, the import. */
export function undoLatest({ parlor, server }: InServer): Promise<Lesson | { removed: Snapshot } | undefined> {
  const scope = scopeOf(server);
  return parlor.store.transact(async (tx) => {
    await lockKnowledge(tx, scope);
    const trunk: Trunk = (await read(tx, scope, slots.import)) ? 'imported' : 'shipped';
    const lesson = await removeLatestLesson(tx, scope, trunk);
    if (lesson || trunk === 'shipped') return lesson;
    const removed = await readRange(tx, { ...scope, prefix: '' });
    await replaceRange(tx, { ...scope, prefix: IMPORTED_PREFIX }, []);
    return { removed };
  });
}

/** Removes just what erasure would, so the lesson's place stays for a game that is about to teach beneath it. */
async function removeLatestLesson(tx: Tx, scope: KnowledgeScope, trunk: Trunk): Promise<Lesson | undefined> {
  const prefix = lessonPrefix(trunk);
  const row = await lastInRange(tx, { ...scope, prefix });
  if (!row) return undefined;
  const number = Number(row.key.slice(prefix.length));
  const { animal, question } = slots.lesson(trunk, number).schema.parse(JSON.parse(row.value));
  const name = slots.taughtName(trunk, animalKey(animal));
  await removeKnowledge(tx, { ...scope, key: row.key });
  if ((await read(tx, scope, name)) === number) await removeKnowledge(tx, { ...scope, key: name.key });
  return { animal, question };
}
