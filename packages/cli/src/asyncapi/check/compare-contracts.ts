import type { Contract, EndpointContract, TypeContract, Versioned } from "./contract.js";
import { type SchemaChange, SchemaComparison } from "./schema-changes.js";

/** A change since the old document. One that is not `breaking` is safe if the services are deployed in the right order. */
export interface Finding {
  readonly breaking: boolean;
  readonly of: "type" | "endpoint";
  readonly name: string;
  readonly change: string;
  /** The field, such as `lines[].price`. */
  readonly path?: string;
  readonly message: string;
}

type Found = Omit<Finding, "of" | "name">;

const CONSUMERS_FIRST = "Deploy every consumer before any producer";

const breaks = (change: string, message: string): Found => ({ breaking: true, change, message });
const warns = (change: string, message: string): Found => ({ breaking: false, change, message });

export function compareContracts(old: Contract, next: Contract): Finding[] {
  const schemas = {
    forth: new SchemaComparison(old.shapes, next.shapes, false),
    back: new SchemaComparison(next.shapes, old.shapes, true),
  };
  const about = (
    of: Finding["of"],
    { names }: Pick<TypeContract, "names">,
    found: Iterable<Found>,
  ): Finding[] => [...found].map((each) => ({ of, name: names.at(-1) as string, ...each }));
  const removed = (of: string, loss: string): Found[] => [
    breaks("removed", `It is gone, so ${loss}. If the ${of} was renamed, give it formerly`),
  ];
  return [
    ...old.types.flatMap((was) => {
      const is = successorOf(was, next.types);
      if (!is)
        return about(
          "type",
          was,
          removed("type", "its messages in flight and its subscribers are left behind"),
        );
      return about("type", is, [
        ...nameChanges(was, is),
        ...wireChanges(was, is),
        ...versionChanges(was, is, schemas),
      ]);
    }),
    ...old.endpoints.flatMap((was) => {
      const is = successorOf(was, next.endpoints);
      if (!is) return about("endpoint", was, removed("endpoint", "nothing reads its queue"));
      const ofState = was.state && is.state ? versionChanges(was.state, is.state, schemas) : [];
      return about("endpoint", is, [
        ...nameChanges(was, is),
        ...endpointChanges(was, is, next.types),
        ...[...ofState].map((each) => ({ ...each, message: `In the saga's state: ${each.message}` })),
      ]);
    }),
  ];
}

function successorOf<Each extends Pick<TypeContract, "names">>(
  was: Each,
  all: readonly Each[],
): Each | undefined {
  return (
    all.find(({ names }) => names.at(-1) === was.names.at(-1)) ??
    all.find(({ names }) => names.some((name) => was.names.includes(name)))
  );
}

function* nameChanges(was: Pick<TypeContract, "names">, is: Pick<TypeContract, "names">): Iterable<Found> {
  if (was.names[0] !== is.names[0])
    yield breaks(
      "formerly",
      `What is stored goes by the oldest name, which was "${was.names[0]}" and is "${is.names[0]}". Keep it first in formerly`,
    );
  for (const name of was.names.slice(1).filter((each) => !is.names.includes(each)))
    yield breaks("formerly", `Messages may still come under the name "${name}". Keep it in formerly`);
}

function* wireChanges(was: TypeContract, is: TypeContract): Iterable<Found> {
  const shown = (value: unknown): string => (value ? JSON.stringify(value) : "none");
  const changed = (what: string, before: unknown, now: unknown): string =>
    `Its ${what} was ${shown(before)}, and is ${shown(now)}`;
  if (was.sentAs !== is.sentAs) {
    const report = was.names.includes(is.sentAs) ? warns : breaks;
    yield report(
      "name",
      `${changed("name on the wire", was.sentAs, is.sentAs)}. Every consumer must know that name first`,
    );
  }
  if (was.key === undefined && is.key)
    yield warns("unchecked", "The old document does not give its key, so a change would not show");
  else if (was.key !== undefined && was.key !== is.key)
    yield (was.key ? breaks : warns)(
      "key",
      `${changed("key", was.key, is.key)}, so new messages may overtake those in flight`,
    );
  // With no key, nothing is lost when the topic only follows the name.
  const followsName = !is.key && was.topic === was.sentAs && is.topic === is.sentAs;
  if (was.topic !== undefined && was.topic !== is.topic && !followsName)
    yield breaks(
      "topic",
      `${changed("topic", was.topic, is.topic)}. Other services may not subscribe to it, and order holds only within one`,
    );
  if (was.contentType !== is.contentType)
    yield breaks("content-type", changed("content type", was.contentType, is.contentType));
  if (was.format !== is.format) yield breaks("format", changed("format", was.format, is.format));
  else if (was.sentAs === is.sentAs) yield* envelopeChanges(was, is);

  if (was.encrypted === is.encrypted) return;
  if (!is.encrypted)
    yield breaks(
      "encryption",
      "Encryption is turned off, so it travels as clear text, and consumers that require encryption park it",
    );
  else if (was.encrypted)
    yield warns(
      "encryption",
      is.encrypted === true
        ? "Clear text is now parked, so none may be left in flight"
        : "Clear text is now accepted",
    );
  else if (is.encrypted === true)
    yield breaks(
      "encryption",
      'Encryption is turned on, so clear messages in flight are parked. Set encrypted: "accept-clear" first',
    );
  else yield warns("encryption", "Encryption is turned on. Every consumer needs the keys first");
}

function* envelopeChanges({ envelope: had }: TypeContract, { envelope: has }: TypeContract): Iterable<Found> {
  for (const [name, value] of had) {
    if (has.has(name) && has.get(name) !== value)
      yield breaks(
        "format",
        `Its envelope's "${name}" was ${value ?? "not fixed"}, and is ${has.get(name) ?? "not fixed"}`,
      );
  }
  // Ackord's own reader knows a format's every spelling, so only another library's may miss these.
  const gone = [...had.keys()].filter((name) => !has.has(name));
  if (gone.length > 0)
    yield warns("format", `Its envelope no longer has ${gone.join(", ")}, which another library may read`);
}

function* versionChanges(
  was: Versioned,
  is: Versioned,
  schemas: { readonly forth: SchemaComparison; readonly back: SchemaComparison },
): Iterable<Found> {
  if (is.version < was.version)
    return yield breaks(
      "version",
      `Its version went back from ${was.version} to ${is.version}, so what is in flight cannot be read`,
    );
  const raised = Array.from({ length: is.version - was.version }, (_, step) => was.version + step);
  const lacking = [...was.upcasts, ...raised].filter((version) => !is.upcasts.includes(version));
  if (lacking.length > 0)
    yield breaks(
      "upcast",
      `There is no upcast from version ${lacking.slice(0, 10).join(", ")}, which may still be in flight`,
    );
  if (raised.length > 0)
    return yield warns(
      "version",
      `Its version went from ${was.version} to ${is.version}. ${CONSUMERS_FIRST}`,
    );
  if ([was, is].some(({ schema }) => Object.keys(schema).length === 0))
    yield warns("unchecked", "Its schema is not described, so a change would not show");

  const forth = schemas.forth.changes(was.schema, is.schema);
  for (const change of forth)
    yield {
      ...breaks(change.kind, `${subjectOf(change)} ${change.text}. Raise the version, and give an upcast`),
      path: pathOf(change),
    };
  // What breaks needs a new version anyway, and would show here again from the other side.
  for (const change of forth.length > 0 ? [] : schemas.back.changes(is.schema, was.schema))
    yield {
      ...warns(
        "widened",
        `${subjectOf(change)} is widened: in the old schema it ${change.text}. ${CONSUMERS_FIRST}`,
      ),
      path: pathOf(change),
    };
}

function* endpointChanges(
  was: EndpointContract,
  is: EndpointContract,
  types: readonly TypeContract[],
): Iterable<Found> {
  for (const type of was.handles) {
    const now = types.find(({ names }) => names.includes(type))?.names.at(-1);
    // A type that is gone has a finding of its own.
    if (now !== undefined && !is.handles.includes(now))
      yield breaks("handler", `It no longer handles "${type}", so what is in flight is parked`);
  }
  if (was.ordered !== undefined && was.ordered !== is.ordered)
    yield breaks(
      "ordered",
      is.ordered ? "It is now ordered, which its queue is not" : "It is no longer ordered, and its queue is",
    );
  if (was.state && !is.state)
    yield breaks("removed", "It is no longer a saga, so its instances are left behind");
}

function pathOf({ path }: SchemaChange): string {
  return path.map((step, at) => (at === 0 || step.startsWith("[") ? step : `.${step}`)).join("");
}

function subjectOf(change: SchemaChange): string {
  return change.path.length === 0 ? "The value" : `The field "${pathOf(change)}"`;
}
