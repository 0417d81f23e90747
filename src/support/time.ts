export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** "2 minutes", "1 minute 30 seconds". */
export function duration(milliseconds: number): string {
  let left = milliseconds;
  const parts: string[] = [];
  for (const [unit, length] of Object.entries({ day: DAY, hour: HOUR, minute: MINUTE, second: SECOND })) {
    const count = Math.floor(left / length);
    left -= count * length;
    if (count > 0) parts.push(`${count} ${unit}${count === 1 ? '' : 's'}`);
  }
  return parts.join(' ');
}
