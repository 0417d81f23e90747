import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import pg from 'pg';

const read = (name) => readFileSync(new URL(`337abfe/${name}`, import.meta.url), 'utf8');

export const rows = JSON.parse(read('rows.json'));
export const captured = JSON.parse(read('discord.json'));
export const surface = JSON.parse(read('surface.json'));

/** One insert a table. A column of JSON is unfolded in the fixture, so that it can be read. */
function inserts(placeholder) {
  return Object.entries(rows)
    .filter(([, list]) => list.length > 0)
    .map(([table, list]) => {
      const columns = Object.keys(list[0]);
      const values = [];
      const bind = (value) =>
        placeholder(values.push(value && typeof value === 'object' ? JSON.stringify(value) : value));
      const tuples = list.map((row) => `(${columns.map((column) => bind(row[column]))})`);
      return { text: `insert into "${table}" (${columns.map((column) => `"${column}"`)}) values ${tuples}`, values };
    });
}

/** Makes an empty database into the one that the release left, without running any of today's code. */
export const fill = {
  sqlite(path) {
    const file = new Database(path);
    file.pragma('journal_mode = wal');
    file.transaction(() => {
      file.exec(read('sqlite.sql'));
      for (const { text, values } of inserts(() => '?')) file.prepare(text).run(values);
    })();
    file.close();
  },

  async postgres(url) {
    const client = new pg.Client(url);
    await client.connect();
    try {
      await client.query(`begin; ${read('postgres.sql')}`);
      for (const insert of inserts((place) => `$${place}`)) await client.query(insert);
      await client.query(`select setval('outbox_id_seq', max(id)) from outbox; commit`);
    } finally {
      await client.end();
    }
  },
};
