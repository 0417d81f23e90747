import { refuse } from '../../games/contract.js';
import { bold, counted, lines, type Text } from '../../games/kit/text.js';
import { animalsFile } from '../../games/twenty/animals.js';
import { twenty } from '../../games/twenty/game.js';
import { IMPORTED_PREFIX, lessonPrefix, type Slot, slots, type Trunk } from '../../games/twenty/knowledge.js';
import { depthOf } from '../../games/twenty/outline.js';
import { animalKey } from '../../games/twenty/wording.js';
import { type KnowledgeScope, lockKnowledge, readKnowledge, removeKnowledge } from '../../store/queries/knowledge.js';
import { countRange, lastInRange, replaceRange } from '../../store/queries/knowledge-ranges.js';
import type { Db, Tx } from '../../store/store.js';
import type { Call, Reply } from '../command.js';
import { type Snapshot, snapshot, treeFile } from './files.js';

async function read<Value>(db: Db, scope: KnowledgeScope, { key, schema }: Slot<Value>): Promise<Value | undefined> {
  const [row] = await readKnowledge(db, { ...scope, key });
  return row && schema.parse(JSON.parse(row.value));
}

export async function stats({ server, parlor: { store, engine } }: Call): Promise<Reply> {
  const scope = { server, game: twenty.name };
  const imported = await read(store, scope, slots.import);
  const { outline } = engine.services.content(animalsFile);
  const { nodes, depth } = imported ?? { nodes: outline.length, depth: depthOf(outline) };
  const inTrunk = (nodes + 1) / 2;
  const { keys, people } = await countRange(store, {
    ...scope,
    prefix: lessonPrefix(imported ? 'imported' : 'shipped'),
  });
  const text = lines(
    ['I know ', bold(counted(inTrunk + keys, 'animal')), ' in this server.'],
    `${counted(inTrunk, 'animal')} came ${imported ? 'from an imported tree' : 'with me'}, at most ${counted(depth, 'question')} deep.`,
    keys > 0
      ? `${counted(people, 'person', 'people')} taught me ${counted(keys, 'more', 'more')}.`
      : 'Nobody has taught me one yet. Stump me with /twenty play!',
  );
  return { say: { title: twenty.title, text } };
}

/** Takes back the latest lesson or, when an imported tree has none, the import. */
export function undo(call: Call): Reply {
  const scope = { server: call.server, game: twenty.name };
  const later = async (): Promise<Reply> => {
    const undone = await call.parlor.store.transact((tx) => undoLatest(tx, scope));
    if (!undone) return refuse('There is nothing to undo: nobody has taught me an animal here.');
    if ('text' in undone) return { whisper: undone };
    const text = 'I took back the import, which is attached. My own tree is back, with the lessons that it had.';
    return { whisper: { text, files: [await treeFile(undone.removed)] } };
  };
  return { later, shown: 'private' };
}

async function undoLatest(tx: Tx, scope: KnowledgeScope): Promise<{ text: Text } | { removed: Snapshot } | undefined> {
  await lockKnowledge(tx, scope);
  const trunk: Trunk = (await read(tx, scope, slots.import)) ? 'imported' : 'shipped';
  const text = await removeLatestLesson(tx, scope, trunk);
  if (text) return { text };
  if (trunk === 'shipped') return undefined;
  const removed = await snapshot(tx, scope);
  await replaceRange(tx, { ...scope, prefix: IMPORTED_PREFIX }, []);
  return { removed };
}

/** Removes just what erasure would, so the lesson's place stays for a game that is about to teach beneath it. */
async function removeLatestLesson(tx: Tx, scope: KnowledgeScope, trunk: Trunk): Promise<Text | undefined> {
  const prefix = lessonPrefix(trunk);
  const row = await lastInRange(tx, { ...scope, prefix });
  if (!row) return undefined;
  const number = Number(row.key.slice(prefix.length));
  const { animal, question } = slots.lesson(trunk, number).schema.parse(JSON.parse(row.value));
  const name = slots.taughtName(trunk, animalKey(animal));
  await removeKnowledge(tx, { ...scope, key: row.key });
  if ((await read(tx, scope, name)) === number) await removeKnowledge(tx, { ...scope, key: name.key });
  return ['I have forgotten ', bold(animal), ' and its question: ', question];
}
