import type { SchemaModule } from 'kysely';
import { index } from './columns.js';

export async function stories(schema: SchemaModule): Promise<void> {
  const statements = [
    // A channel's lists, each with an index in exactly its order.
    schema.dropIndex('history_channel_toldAt'),
    index(schema, 'history', 'channel', 'toldAt', 'id'),
    index(schema, 'history', 'channel', 'laughs', 'toldAt', 'id'),

    schema.alterTable('servers').addColumn('storiesVersion', 'text'),
  ];
  for (const statement of statements) await statement.execute();
}
