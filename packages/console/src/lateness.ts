const LATE_AFTER = 4_000;

/** Whether counts that are taken each `interval` should have come again by now. */
export function isLate(countedAt: number | undefined, interval: number): boolean {
  return Date.now() - (countedAt ?? 0) > interval + LATE_AFTER;
}
