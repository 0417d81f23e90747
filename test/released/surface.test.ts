import { expect, test } from 'vitest';
import { runParlor } from '../support/parlor.js';
import { openRoom } from '../support/room.js';
import { surface } from './fixtures.js';
import { parseSettings } from './source.js';
import { get, metricsIn, slashCommands, terminalCommands } from './surface.js';

const lacks = (now, before) => before.some((it) => !now.includes(it));

/** The ways in which a command, an option or a flag can turn away what it used to take. */
const BREAKS = {
  'has another type': (was, now) => now.type !== was.type,
  'is now required': (was, now) => now.required && !was.required,
  'has lost a choice': (was, now) => now.choices && (!was.choices || lacks(now.choices, was.choices)),
  'has a higher minimum': (was, now) => (now.least ?? -Infinity) > (was.least ?? -Infinity),
  'has a lower maximum': (was, now) => (now.most ?? Infinity) < (was.most ?? Infinity),
  'takes only one value': (was, now) => was.variadic && !now.variadic,
  'makes no suggestions': (was, now) => was.autocomplete && !now.autocomplete,
  'needs other permissions': (was, now) => now.permissions && now.permissions !== was.permissions,
  'works in fewer places': (was, now) => now.contexts && lacks(now.contexts, was.contexts ?? [0, 1]),
};

function breaks(released, today) {
  const changed = Object.entries(released).flatMap(([name, was]) => {
    if (!today[name]) return `${name} is gone`;
    return Object.entries(BREAKS).flatMap(([how, broke]) => (broke(was, today[name]) ? `${name} ${how}` : []));
  });
  const added = Object.entries(today).filter(([name, { parent }]) => !released[name] && released[parent]);
  return [...changed, ...added.flatMap(([name, { required }]) => (required ? `${name} is new and required` : []))];
}

test('every released slash command, route and metric is still there', async () => {
  const room = await openRoom({ env: { HTTP_PORT: '0' } });
  expect(breaks(surface.slash, slashCommands(room.discord.commands))).toEqual([]);
  for (const [path, { fields, ...page }] of Object.entries(surface.routes)) {
    const { body, ...now } = await get(room, path);
    expect(now, path).toEqual(page);
    if (fields) expect(Object.keys(JSON.parse(body))).toEqual(expect.arrayContaining(fields));
  }
  const metrics = metricsIn((await get(room, '/metrics')).body);
  for (const [name, { type, labels }] of Object.entries(surface.metrics))
    expect(metrics[name], name).toEqual({ type, labels: expect.arrayContaining(labels) });
});

test('every released terminal command, argument and flag is still there', async () => {
  expect(breaks(surface.terminal, await terminalCommands())).toEqual([]);
  expect(await runParlor(['--version'])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+/) });
});

test.each(Object.entries(surface.settings))('%s is still optional, and read as it was', (name, released) => {
  const [usual, given] = [parseSettings({}), parseSettings({ [name]: released.example })];
  const changed = Object.keys(given).filter((key) => JSON.stringify(given[key]) !== JSON.stringify(usual[key]));
  expect(changed.map((key) => [usual[key], given[key]])).toContainEqual([released.usual, released.readAs]);
});
