import type { Settings } from '../../../support/config.js';

/** Only a `problem` makes `parlor doctor` fail. Its text, like a warning's, ends with the cure. */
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
