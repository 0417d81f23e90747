import type { SchemaModule } from 'kysely';

export async function delayedDms(schema: SchemaModule): Promise<void> {
  await schema.alterTable('prompts').addColumn('dmDelayed', 'integer').execute();
}
