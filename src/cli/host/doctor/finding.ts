import type { Settings } from '../../../support/config.js';

/** Only a `problem` makes `parlor doctor` or `parlor rehearse` fail. Its text, like a warning's, ends with the cure. */
export interface Finding {
  verdict: 'ok' | 'warning' | 'problem' | 'skipped';
  text: string;
}

export const ok = (text: string): Finding => ({ verdict: 'ok', text });
export const warning = (text: string): Finding => ({ verdict: 'warning', text });
export const problem = (text: string): Finding => ({ verdict: 'problem', text });

export interface Check {
  /** The settings that it reads. It is skipped if one is wrong, and a slip in any other does not stop it. */
  needs: string[];
  /** What it throws is shown as a problem. */
  run(settings: Settings): Promise<Finding[]>;
}

const MARGIN = { verdict: 9, subject: 10 };

/** Prints them, and returns how many are problems. */
export function show(subject: string, findings: Finding[]): number {
  const indent = ' '.repeat(MARGIN.verdict + MARGIN.subject);
  for (const { verdict, text } of findings)
    console.log(verdict.padEnd(MARGIN.verdict) + subject.padEnd(MARGIN.subject) + text.replaceAll('\n', `\n${indent}`));
  return findings.filter(({ verdict }) => verdict === 'problem').length;
}
