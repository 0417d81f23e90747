/** Discord's ids grow with time. */
export function compareIds(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : Number(a > b));
}

/** An id holds the time at which it was made, above its lowest 22 bits. */
export function millisecondsBetween(earlier: string, later: string): number {
  return Number((BigInt(later) >> 22n) - (BigInt(earlier) >> 22n));
}
