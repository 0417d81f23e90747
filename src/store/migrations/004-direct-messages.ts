import type { SchemaModule } from 'kysely';
import { index, partOf, primary, required } from './columns.js';

export async function directMessages(schema: SchemaModule): Promise<void> {
  const statements = [
    schema.alterTable('prompts').addColumn('followUps', 'text'),

    schema
      .createTable('sessionPlayers')
      .addColumn('session', 'text', partOf('sessions.id'))
      .addColumn('player', 'text', required)
      .addPrimaryKeyConstraint('sessionPlayers_key', ['session', 'player']),
    index(schema, 'sessionPlayers', 'player'),

    schema.createTable('readCursors').addColumn('player', 'text', primary).addColumn('message', 'text', required),

    schema
      .createTable('forms')
      .addColumn('id', 'text', primary)
      .addColumn('player', 'text', required)
      .addColumn('session', 'text')
      .addColumn('at', 'bigint', required)
      .addColumn('body', 'text', required),
    index(schema, 'forms', 'player'),
  ];
  for (const statement of statements) await statement.execute();
}
