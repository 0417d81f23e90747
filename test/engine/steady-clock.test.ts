import { pino } from 'pino';
import { expect, test } from 'vitest';
import { SteadyClock } from '../../src/support/steady-clock.js';
import { DAY, HOUR, SECOND } from '../../src/support/time.js';

function steady() {
  const machine = { wall: DAY, passed: 0, now: () => machine.wall + machine.passed, elapsed: () => machine.passed };
  const clock = new SteadyClock(machine, pino({ level: 'silent' }));
  clock.hear(DAY);
  return { machine, clock };
}

test('it catches up with Discord after a sleep, once Discord has been ahead for a while', () => {
  const { machine, clock } = steady();
  clock.hear(DAY + HOUR);
  expect(clock.correct()).toBe(false);
  machine.passed = 10 * SECOND;
  clock.hear(DAY + HOUR + 10 * SECOND);
  expect(clock.correct()).toBe(true);
  expect(clock.now()).toBe(DAY + HOUR + 10 * SECOND);
});

test('one wrong reply changes nothing, and it never goes back', () => {
  const { machine, clock } = steady();
  for (const time of [700 * DAY, DAY, 0, 0]) {
    machine.passed += 10 * SECOND;
    clock.hear(time + machine.passed);
    expect(clock.correct()).toBe(false);
  }
  expect(clock.now()).toBe(DAY + 40 * SECOND);
});
