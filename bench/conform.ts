// Plays every command and game, and checks each request against Discord's OpenAPI file.
import { messageOf } from '../src/support/errors.js';
import { Spec } from './conform/spec.js';

const USAGE = `Usage: npm run conform -- SPEC [COMMAND...]
SPEC is the path of Discord's OpenAPI file, which Discord publishes as specs/openapi.json in
https://github.com/discord/discord-api-spec`;

function giveUp(message: string): never {
  console.error(message);
  process.exit(2);
}

const [path = giveUp(USAGE), ...only] = process.argv.slice(2);
const spec = await Spec.read(path).catch((error) => giveUp(`Cannot use ${path}: ${messageOf(error)}\n\n${USAGE}`));

// The bot takes seconds to load, which a mistake in the arguments need not wait for.
const { games } = await import('../src/games/list.js');
const { Tour } = await import('./conform/tour.js');

const byRoute = new Map<string, number>();
const mismatches = new Map<string, number>();
const count = (counts: Map<string, number>, key: string): unknown => counts.set(key, (counts.get(key) ?? 0) + 1);

const tour = await Tour.start((request) => {
  const { route, problems } = spec.check(request);
  count(byRoute, route);
  for (const problem of problems) count(mismatches, `${route}: ${problem}`);
});
const played = await tour.play(only).finally(() => tour.stop());
const unplayed = games.map(({ name }) => name).filter((name) => !played.has(name));

function print(title: string, counts: Map<string, number>): void {
  console.log(`${title}: ${[...counts.values()].reduce((sum, each) => sum + each, 0)}`);
  for (const key of [...counts.keys()].sort()) console.log(`${String(counts.get(key)).padStart(7)}  ${key}`);
}

print('Requests', byRoute);
print('Mismatches', mismatches);
console.log(`Games played to a score: ${[...played].sort().join(', ') || 'none'}`);
if (unplayed.length > 0) console.log(`Games not played: ${unplayed.join(', ')}`);
for (const failure of tour.failures) console.log(`Failed: ${failure}`);
process.exitCode = mismatches.size + unplayed.length + tour.failures.length > 0 ? 1 : 0;
