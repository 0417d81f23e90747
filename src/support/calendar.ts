import { HOUR, MINUTE } from './time.js';

/** Every time zone's offset is a whole number of these. */
const STEP = 15 * MINUTE;

export interface Schedule {
  hour: number;
  zone: string;
}

/** The zone's proper name, if `typed` is one. "new york" and "Europe/Paris" both are. */
export function zoneNamed(typed: string): string | undefined {
  const wanted = typed.trim().replaceAll(' ', '_').toLowerCase();
  try {
    return new Intl.DateTimeFormat('en', { timeZone: wanted }).resolvedOptions().timeZone;
  } catch {
    return Intl.supportedValuesOf('timeZone').find((zone) => zone.toLowerCase().endsWith(`/${wanted}`));
  }
}

/** The local date, as YYYY-MM-DD, of the latest opening at or before `time`. */
export function dayOf(time: number, schedule: Schedule): string {
  return daysIn(schedule)(time);
}

/** The first moment of the next day's story. If the clocks skip its hour, that is the moment they do. */
export function nextOpening(after: number, schedule: Schedule): number {
  const dayAt = daysIn(schedule);
  const today = dayAt(after);
  let time = Math.floor(after / STEP) * STEP + STEP;
  while (dayAt(time) <= today) time += STEP;
  return time;
}

function daysIn({ hour, zone }: Schedule): (time: number) => string {
  // Swedish writes dates as ISO 8601 does.
  const local = new Intl.DateTimeFormat('sv', { timeZone: zone, dateStyle: 'short', timeStyle: 'short' });
  return (time) =>
    new Date(Date.parse(`${local.format(time).replace(' ', 'T')}Z`) - hour * HOUR).toISOString().slice(0, 10);
}
