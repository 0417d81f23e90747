import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Budget } from '../../src/discord/budget.js';

beforeEach(() => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
});

/** Asks for `count` requests that each take `lasting` ms, and returns when each began. */
async function startTimes(budget, count, lasting = 0) {
  const from = performance.now();
  const times = [];
  const request = () => {
    times.push(performance.now() - from);
    return lasting > 0 ? new Promise((resolve) => setTimeout(resolve, lasting)) : Promise.resolve();
  };
  const all = Array.from({ length: count }, () => budget.spend(request));
  await vi.runAllTimersAsync();
  await Promise.all(all);
  return times;
}

test('a slot comes free a second after its reply', async () => {
  expect(await startTimes(new Budget(2), 5)).toEqual([0, 0, 1000, 1000, 2000]);
  expect(await startTimes(new Budget(2), 3, 300)).toEqual([0, 0, 1300]);
});

test('a failed request spends its slot too, and room goes below zero while others wait', async () => {
  const budget = new Budget(1);
  await expect(budget.spend(() => Promise.reject(new Error('no')))).rejects.toThrow('no');
  expect([budget.room(), budget.isQuiet()]).toEqual([0, false]);
  const waiting = budget.spend(async () => 'done');
  expect(budget.room()).toBe(-1);
  await vi.advanceTimersByTimeAsync(2000);
  expect([await waiting, budget.room(), budget.isQuiet()]).toEqual(['done', 1, true]);
});

test('processes share it, and a newcomer waits until the others have made room', async () => {
  const [first, newcomer] = [new Budget(50), new Budget(50)];
  first.shareWith(1);
  for (const budget of [first, newcomer]) budget.shareWith(2);
  expect([first.room(), newcomer.room()]).toEqual([25, 0]);
  await vi.advanceTimersByTimeAsync(3000);
  newcomer.shareWith(2);
  expect(newcomer.room()).toBe(25);
});
