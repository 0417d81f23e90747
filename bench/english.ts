/**
 * Measures the CPU time of each English function's first use, in a fresh process. Run with:
 * npm run build && npx tsx bench/english.ts
 * Given a UniMorph file of verbs (base, form and tags, parted by tabs), it prints the disagreements with that instead.
 */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { shipped } from '../src/files/shipped.js';
import { ing, past, plainVerb } from '../src/games/kit/english.js';

const ROUNDS = 9;
const TARGET_MS = 50;

/** Words in no dictionary, which take the longest way through the rules. */
const CALLS = {
  isWord: 'zorb',
  commonness: 'zorb',
  articleFor: 'NSFW',
  plural: 'walk in zorb',
  singular: 'zorbs',
  isPlural: 'zorbs',
  plainVerb: 'zorbed and yeeted',
  past: 'zorb and yeet',
  isPast: 'zorbed',
  ing: 'zorb and yeet',
  thirdPerson: 'zorbo and yeet',
};

function firstUse(bundle: string, name: string, phrase: string): number {
  const script = `
    const english = await import(${JSON.stringify(pathToFileURL(bundle))});
    const before = process.cpuUsage();
    english.${name}(${JSON.stringify(phrase)});
    const { user, system } = process.cpuUsage(before);
    console.log(String((user + system) / 1000));`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script], { encoding: 'utf8' }));
}

function timeFirstUses(): void {
  // Bundled, as the bot is, so that no TypeScript loader is timed. It must lie inside the package, to find its lists.
  const folder = shipped(`dist/bench-english-${process.pid}`);
  const bundle = `${folder}/english.mjs`;
  mkdirSync(folder, { recursive: true });
  try {
    const entryPoints = [shipped('src/games/kit/english.ts')];
    buildSync({ entryPoints, outfile: bundle, bundle: true, format: 'esm', platform: 'node' });
    console.log(`first use     median ms of CPU  (target: under ${TARGET_MS} ms)`);
    for (const [name, phrase] of Object.entries(CALLS)) {
      const times = Array.from({ length: ROUNDS }, () => firstUse(bundle, name, phrase)).sort((a, b) => a - b);
      const ms = times[ROUNDS >> 1] ?? Number.NaN;
      const met = ms < TARGET_MS;
      if (!met) process.exitCode = 1;
      console.log(`${name.padEnd(14)}${ms.toFixed(1).padStart(9)}${met ? '' : '  MISSED'}`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Prints each input whose result is none of those that the file allows. */
function compare(name: string, change: (word: string) => string, rows: [input: string, result: string][]): void {
  const allowed = new Map<string, string[]>();
  for (const [input, result] of rows) allowed.set(input, [...(allowed.get(input) ?? []), result]);
  const differing = [...allowed].filter(([input, results]) => !results.includes(change(input)));
  console.log(`${name}: ${differing.length} of ${allowed.size} disagree`);
  for (const [input, results] of differing) console.log(`  ${input}: ${change(input)}, not ${results.join(' or ')}`);
}

function compareWith(path: string): void {
  const rows = readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'));
  const tagged = (tags: string): [string, string][] =>
    rows.filter((row) => row[2] === tags).map(([base = '', form = '']) => [base, form]);
  const [pasts, ings] = [tagged('V;PST'), tagged('V;V.PTCP;PRS')];
  if (pasts.length + ings.length === 0) throw new Error(`${path} has no rows tagged V;PST or V;V.PTCP;PRS.`);
  compare('past', past, pasts);
  compare('ing', ing, ings);
  compare(
    'plainVerb',
    plainVerb,
    [...pasts, ...ings].map(([base, form]) => [form, base]),
  );
}

const [verbs] = process.argv.slice(2);
if (verbs) compareWith(verbs);
else timeFirstUses();
