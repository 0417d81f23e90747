import { createRequire } from 'node:module';
import type { EnglishVerbsIrregular } from 'english-verbs-irregular';

const require = createRequire(import.meta.url);

/** Verbs that the package lacks, or whose everyday American past it does not put first: base, past, participle. */
const AMENDED = `awake awoke, bet bet, input input, output output, shine shone, outshine outshone, slink slunk, slit slit
  spit spat, stink stank, sweat sweated, wet wet, shoe shod, smite smote smitten, forgo forwent forgone, shit shat
  relay relayed, lie lied, refit refitted, retread retreaded, beseech beseeched besought, gaslight gaslit
  rend rent, cleave cleaved cleft, unset unset, overlie overlay overlain`;

export interface IrregularVerbs {
  /** The past of each verb that does not simply take -ed. */
  pasts: ReadonlyMap<string, string>;
  /** The verb that each irregular past or participle comes from. */
  bases: ReadonlyMap<string, string>;
}

let verbs: IrregularVerbs | undefined;

export function irregularVerbs(): IrregularVerbs {
  verbs ??= load();
  return verbs;
}

function load(): IrregularVerbs {
  const listed: EnglishVerbsIrregular = require('english-verbs-irregular/dist/verbs.json');
  const pasts = new Map<string, string>();
  const bases = new Map<string, string>();
  const add = (base: string, forms: string[]): void => {
    const isRegular = (form: string): boolean => form.endsWith('ed') && form.length > base.length;
    const [past = base] = forms;
    if (isRegular(past)) pasts.delete(base);
    else pasts.set(base, past);
    for (const form of forms) if (!isRegular(form)) bases.set(form, base);
  };
  for (const [base, forms] of Object.entries(listed)) add(base, forms.flat().filter(Boolean));
  for (const row of AMENDED.split(/\s*[,\n]\s*/)) {
    const [base = '', ...forms] = row.split(' ');
    add(base, forms);
  }
  return { pasts, bases };
}
