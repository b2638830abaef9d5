/** The single values in an item, at any depth, by path and in the schema's order. */
export type Labels = ReadonlyMap<string, string | number | bigint | boolean>;

/** Old places in a list, by new place. */
type Pairs = Map<number, number>;

export interface Pairing {
  readonly pairs: Pairs;
  /** Old places whose item may be in the new list, where nothing shows which one it is. */
  readonly doubts: readonly number[];
}

const ID_NAME = /^_?id$|^uuid$|^key$|^\w*([a-z]I[dD]|_id)$/;

export function labelsOf(item: unknown): Labels {
  const labels = new Map();
  const places: [string, unknown][] = [["", item]];
  const seen = new Set<unknown>();
  for (const [path, value] of places) {
    if (value instanceof Date) labels.set(path, value.toJSON());
    else if (["string", "number", "bigint", "boolean"].includes(typeof value)) labels.set(path, value);
    else if (typeof value === "object" && value !== null && seen.size < seen.add(value).size)
      for (const [key, part] of Object.entries(value)) places.push([path ? `${path}.${key}` : key, part]);
  }
  return labels;
}

/**
 * Finds which item of a list each one was, after a handler has copied them. `known` has those that are the same object.
 * The rest go by their id. With no id they go by what has not changed in them, and where that could mean two things,
 * they are in doubt.
 */
export function pairItems(before: readonly Labels[], after: readonly Labels[], known: Pairs): Pairing {
  const lists = new Lists(before, after, known);
  const { pairs, telling } = lists;
  const id = telling.find((name) => name === "id") ?? telling.find((name) => ID_NAME.test(name));
  if (id !== undefined) {
    lists.pairBy((name) => name === id);
    return { pairs, doubts: [] };
  }

  const text = telling.find((name) => typeof before[0]?.get(name) === "string");
  lists.pairBy(() => true);
  lists.pairBy((_, value) => typeof value !== "boolean");
  if (text !== undefined) lists.pairBy((name) => name === text);
  else if (before.length === after.length && before.length > 1) lists.pairInPlace();

  const [olds, news] = lists.unpaired();
  // With one field there is nothing to tell a name that was replaced from a status that has changed.
  const isNamed = text !== undefined && (before[0] as Labels).size > 1;
  const mayBeAnywhere = !isNamed && olds.length > 0 && news.length > 0 && known.size === 0;
  const crossed = [...pairs].filter(
    ([at, from]) => at !== from && !known.has(at) && (mayBeAnywhere || lists.resembled(at).includes(at)),
  );
  for (const [at] of crossed) pairs.delete(at);
  const suspects = new Set([...news.flatMap((at) => lists.resembled(at)), ...(isNamed ? [] : news)]);
  const changed = olds.filter((from) => mayBeAnywhere || suspects.has(from));
  return { pairs, doubts: [...changed, ...crossed.map(([, from]) => from)] };
}

/** A list before and after a step, and the pairs that have been found so far. */
class Lists {
  readonly pairs: Pairs;
  /** The text and number fields that have another value in each old item. */
  readonly telling: readonly string[];
  /** For each of those fields: the old places, by value. */
  readonly #places: ReadonlyMap<unknown, number>[];
  readonly #before: readonly Labels[];
  readonly #after: readonly Labels[];

  constructor(before: readonly Labels[], after: readonly Labels[], known: Pairs) {
    this.pairs = new Map(known);
    this.#before = before;
    this.#after = after;
    this.telling = [...(before[0] ?? [])].flatMap(([name, value]) => {
      const values = new Set(before.map((labels) => labels.get(name)));
      return typeof value !== "boolean" && values.size === before.length && !values.has(undefined)
        ? name
        : [];
    });
    this.#places = this.telling.map((name) => new Map(before.map((labels, at) => [labels.get(name), at])));
  }

  unpaired(): [olds: number[], news: number[]] {
    const taken = new Set(this.pairs.values());
    return [
      [...this.#before.keys()].filter((at) => !taken.has(at)),
      [...this.#after.keys()].filter((at) => !this.pairs.has(at)),
    ];
  }

  /** Pairs the items that agree in the labels that count. Alike ones go in order, unless their number has changed. */
  pairBy(counts: (name: string, value: unknown) => boolean): void {
    const groups = new Map<string, [number[], number[]]>();
    for (const [side, places] of this.unpaired().entries()) {
      for (const at of places) {
        const identity = identityOf((side === 0 ? this.#before : this.#after)[at] as Labels, counts);
        const group = groups.get(identity) ?? [[], []];
        groups.set(identity, group);
        group[side]?.push(at);
      }
    }
    for (const [olds, news] of groups.values())
      if (olds.length === news.length) news.forEach((at, nth) => this.pairs.set(at, olds[nth] as number));
  }

  /** Pairs a changed item with the one that was in its place, if that is the only one it resembles, or all were alike. */
  pairInPlace(): void {
    const [olds, news] = this.unpaired();
    const wereAlike = new Set(this.#before.map((labels) => identityOf(labels, () => true))).size === 1;
    const isFree = new Set(olds);
    for (const at of news.filter((place) => isFree.has(place))) {
      const candidates = this.resembled(at).filter((from) => isFree.has(from));
      const isOnlyOne = candidates.length > 0 && candidates.every((from) => from === at);
      if (isOnlyOne || (wereAlike && olds.length === this.#before.length)) this.pairs.set(at, at);
    }
  }

  /** The old places that alone had one of a new item's values. */
  resembled(at: number): number[] {
    return this.telling.flatMap((name, nth) => this.#places[nth]?.get(this.#after[at]?.get(name)) ?? []);
  }
}

function identityOf(labels: Labels, counts: (name: string, value: unknown) => boolean): string {
  return [...labels]
    .filter(([name, value]) => counts(name, value))
    .map(String)
    .sort()
    .join("\0");
}
