/** The whole numbers from `first`, `count` of them. */
export function range(count: number, first: number = 0): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

/** Delivery has no promised order, so scenarios compare sorted lists. */
export function sorted(numbers: Iterable<number>): number[] {
  return [...numbers].sort((a, b) => a - b);
}
