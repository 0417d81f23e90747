import type { SchemaModule } from 'kysely';
import { index, required } from './columns.js';

export async function periodScores(schema: SchemaModule): Promise<void> {
  const statements = [
    schema
      .createTable('periodScores')
      .addColumn('server', 'text', required)
      .addColumn('game', 'text', required)
      .addColumn('period', 'text', required)
      .addColumn('until', 'text', required)
      .addColumn('player', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('played', 'integer', required)
      .addColumn('won', 'integer', required)
      .addColumn('points', 'bigint', required)
      .addPrimaryKeyConstraint('periodScores_key', ['server', 'game', 'period', 'until', 'player']),
    index(schema, 'periodScores', 'server', 'game', 'period', 'until', 'points', 'won', 'player'),
    index(schema, 'periodScores', 'player'),
    index(schema, 'periodScores', 'until'),
  ];
  for (const statement of statements) await statement.execute();
}
