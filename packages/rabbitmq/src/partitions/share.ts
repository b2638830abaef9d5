/** What one process knows of the others. */
export interface Standing {
  /** How many partitions there are. */
  readonly count: number;
  /** How many processes there are, this one included. */
  readonly members: number;
  /** How many other processes have less than their share. */
  readonly wanting: number;
  /** How many partitions this one reads. */
  readonly held: number;
  /** How many nobody reads. */
  readonly free: number;
}

/** The fewest partitions that each process should have. */
export function leastShare(count: number, members: number): number {
  return Math.floor(count / members);
}

/**
 * How many partitions a process should take, or give up if it is negative. When each process does that in turn, they
 * come to rest with every partition read, and with shares that differ by at most one.
 */
export function shareChange({ count, members, wanting, held, free }: Standing): number {
  const least = leastShare(count, members);
  const most = Math.ceil(count / members);
  if (held > most) return most - held;
  // Each that wants more may lack a whole share.
  if (held > least && free < wanting * least) return -1;
  return Math.max(0, Math.min(free, (wanting > 0 ? least : most) - held));
}
