import {
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Schema } from '../schema.js';
import type { Run } from '../store.js';

class RunningDriver extends DummyDriver {
  constructor(private readonly run: Run) {
    super();
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return {
      executeQuery: async ({ sql, parameters }) => this.run(sql, parameters),
      streamQuery() {
        throw new Error('The store does not stream rows. Read them a batch at a time.');
      },
    };
  }

  override async beginTransaction(): Promise<void> {
    throw new Error('Open a transaction with the store’s transact.');
  }
}

/** A Kysely that only builds queries, and leaves running them to `run`. */
export function kyselyOver(run: Run): Kysely<Schema> {
  return new Kysely({
    dialect: {
      createDriver: () => new RunningDriver(run),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
