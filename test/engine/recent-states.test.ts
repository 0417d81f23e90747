import { expect, test } from 'vitest';
import { RecentStates } from '../../src/engine/session/recent-states.js';

test('a kept state is used only while its row holds the same text', () => {
  const states = new RecentStates();
  const state = { turn: 2 };
  states.keep({ id: 'a', state: '{"turn":2}' }, state);
  expect(states.get({ id: 'a', state: '{"turn":2}' })).toBe(state);
  expect(states.get({ id: 'a', state: '{"turn":1}' })).toBeUndefined();
});

test('the states that were saved longest ago make room, and one too large is not kept', () => {
  const states = new RecentStates();
  const [a, b, c] = ['a', 'b', 'c'].map((id) => ({ id, state: id.repeat(400_000) }));
  for (const row of [a, b, a, c]) states.keep(row, row.id);
  expect([a, b, c].map((row) => states.get(row))).toEqual(['a', undefined, 'c']);
  const huge = { id: 'd', state: 'd'.repeat(2_000_000) };
  states.keep(huge, 'd');
  expect(states.get(huge)).toBeUndefined();
});
