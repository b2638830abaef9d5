/** An item's fields that could identify it, in the schema's order. */
export type Labels = ReadonlyMap<string, string | number | bigint>;

/** Old places in a list, by new place. */
type Pairs = Map<number, number>;

const ID_NAME = /^_?id$|^uuid$|^key$|[a-z]I[dD]$|_id$/;

/** Text, and numbers that are named as ids. Any other number is an amount, which a step is likely to change. */
export function labelsOf(item: unknown): Labels {
  const fields =
    typeof item === "object" && item !== null && !Array.isArray(item) ? Object.entries(item) : [];
  return new Map(
    fields.filter(
      ([name, value]) =>
        typeof value === "string" || (ID_NAME.test(name) && ["number", "bigint"].includes(typeof value)),
    ),
  );
}

/**
 * Finds which item of a list each one was, after a handler has copied them. `known` has those that are the same object.
 * The rest go by the field that tells the old items apart. With no such field they go by equal labels, and then by
 * their order, provided that none was added or removed.
 */
export function pairItems(before: readonly Labels[], after: readonly Labels[], known: Pairs): Pairs {
  const pairs = new Map(known);
  const name = identifyingField(before);
  const identityOf = (labels: Labels): string =>
    name === undefined ? [...labels].map(String).sort().join("\0") : String(labels.get(name));
  const unpaired = (): [number[], number[]] => {
    const taken = new Set(pairs.values());
    return [
      [...before.keys()].filter((at) => !taken.has(at)),
      [...after.keys()].filter((at) => !pairs.has(at)),
    ];
  };
  const pairInOrder = (olds: readonly number[], news: readonly number[]): void => {
    if (olds.length === news.length) news.forEach((at, nth) => pairs.set(at, olds[nth] as number));
  };

  const groups = new Map<string, [number[], number[]]>();
  for (const [side, places] of unpaired().entries()) {
    for (const at of places) {
      const identity = identityOf((side === 0 ? before : after)[at] as Labels);
      const group = groups.get(identity) ?? [[], []];
      groups.set(identity, group);
      group[side]?.push(at);
    }
  }
  for (const [olds, news] of groups.values()) pairInOrder(olds, news);
  if (name === undefined) pairInOrder(...unpaired());
  return pairs;
}

function identifyingField(items: readonly Labels[]): string | undefined {
  const names = [...(items[0]?.keys() ?? [])].filter((name) => {
    const values = new Set(items.map((labels) => labels.get(name)));
    return values.size === items.length && !values.has(undefined);
  });
  return names.find((name) => name === "id") ?? names.find((name) => ID_NAME.test(name)) ?? names[0];
}
