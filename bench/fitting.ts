/**
 * Scores how answers are fitted to their places, on tables of cases. By default it reads all of test/stories/fitting.
 * Run with: npx tsx bench/fitting.ts [--misses] [TABLE.tsv...]
 */
import { parseArgs } from 'node:util';
import { casesIn, type FittingCase, tables } from '../test/stories/fitting/cases.js';

const { values, positionals } = parseArgs({ options: { misses: { type: 'boolean' } }, allowPositionals: true });

const isMiss = ({ got, right }: FittingCase): boolean => got !== right;
const share = (part: number, whole: number): string =>
  `${part} of ${whole} (${((100 * part) / (whole || 1)).toFixed(1)}%)`;
const rightIn = (cases: FittingCase[]): string => share(cases.length - cases.filter(isMiss).length, cases.length);

for (const path of positionals.length > 0 ? positionals : tables()) {
  const cases = casesIn(path);
  const needing = (need: string): FittingCase[] => cases.filter(({ needs }) => needs.includes(need));
  console.log(`${path}\n  right        ${rightIn(cases)}`);
  console.log(`  none spoilt  ${share(needing('none').filter(isMiss).length, needing('none').length)}`);
  for (const need of ['article', 'punctuation', 'capital', 'form']) {
    console.log(`  ${need.padEnd(13)}${rightIn(needing(need))}`);
  }
  for (const { slot, typed, right, got, needs } of values.misses ? cases.filter(isMiss) : []) {
    console.log(`\n  slot   ${slot}\n  typed  ${typed}\n  needs  ${needs}\n  right  ${right}\n  got    ${got}`);
  }
}
