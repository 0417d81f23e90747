import type { SchemaModule } from 'kysely';

export async function rounds(schema: SchemaModule): Promise<void> {
  await schema.alterTable('outbox').addColumn('part', 'integer').execute();
  await schema.alterTable('sessions').addColumn('sharedAs', 'text').execute();
}
