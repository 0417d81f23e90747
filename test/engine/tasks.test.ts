import { pino } from 'pino';
import { expect, test } from 'vitest';
import { Tasks } from '../../src/support/tasks.js';

test('a failure is an error until shutdown has given up on the work', async () => {
  const errors = [];
  const tasks = new Tasks(pino({ level: 'error' }, { write: (line) => errors.push(JSON.parse(line).msg) }));
  await tasks.run('draw', Promise.reject(new Error('refused')));
  tasks.abandon();
  await tasks.run('send', Promise.reject(new Error('the pool has ended')));
  expect(errors).toEqual(['Could not draw']);
});
