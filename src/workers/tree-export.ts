import { shippedContent } from '../files/content.js';
import { writeTree } from '../games/twenty/file.js';
import { Tree } from '../games/twenty/tree.js';
import type { Saved } from '../store/queries/knowledge-ranges.js';

/** A server's tree as a file: flagged, or in the format that it was imported in. */
export default function exportTree(rows: Saved[]): string {
  const knowledge = new Map<string, unknown>(rows.map(({ key, value }) => [key, JSON.parse(value)]));
  const tree = new Tree({ content: shippedContent, recall: (key) => knowledge.get(key) });
  return writeTree(tree.nodes(), { format: tree.import?.format ?? 'flagged', lineEnd: '\n', outline: [] });
}
