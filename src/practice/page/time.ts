import { html, type TemplateResult } from 'lit';
import { DAY, HOUR, MINUTE, SECOND } from '../../support/time.js';

const styles: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const units = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

const inWords = new Intl.RelativeTimeFormat('en');

function fromNow(moment: number): string {
  const gap = moment - Date.now();
  const [unit, length] = units.find(([, each]) => Math.abs(gap) >= each) ?? ['second', SECOND];
  return inWords.format(Math.round(gap / length), unit);
}

/** A moment in one of Discord's timestamp styles. */
export function timestamp(moment: number, style = 'f'): TemplateResult {
  if (style !== 'R') return html`<time>${new Date(moment).toLocaleString(undefined, styles[style])}</time>`;
  return html`<time aria-live="off" data-moment=${moment} .textContent=${fromNow(moment)}></time>`;
}

export function keepTimesCurrent(): void {
  setInterval(() => {
    for (const time of document.querySelectorAll<HTMLElement>('time[data-moment]')) {
      const text = fromNow(Number(time.dataset.moment));
      if (time.textContent !== text) time.textContent = text;
    }
  }, SECOND);
}
