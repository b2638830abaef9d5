import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isClassDeclaration, isTypeAliasDeclaration } from "typescript/ast/is";
import { PACKAGES } from "../checks/workspace.js";
import { interfaceSections } from "./interfaces.js";
import { code, list, page } from "./markdown.js";
import { docOf, type Exported, membersOf } from "./source.js";

/** A metric's name and then its description, as an argument, an option or the next item of a table. */
const METRIC = /"((?:ackord|messaging)\.[\w.]+)",\s*(?:\{\s*description: )?"([^"]+)"/g;

export function eventsPage(exported: readonly Exported[]): string {
  function named(name: string): Exported {
    const found = exported.find((each) => each.name === name);
    if (!found) throw new Error(`No package exports ${name}`);
    return found;
  }
  const events = named("BusEvents").properties();
  const kind = named("CriticalEvent")
    .properties()
    .find(({ name }) => name === "kind");
  const stage = named("DeliveryStage").node;
  if (!kind || !isTypeAliasDeclaration(stage))
    throw new Error("The kinds or the stages have changed their form");
  const entry = ({ name, doc }: { name: string; doc: string }): [string, string] => [code(name), doc];

  return page(
    "Events, health, metrics and errors",
    "[Running in production](../operations.md#watching) shows how to use these.",
    "## Events",
    "`bus.on(name, listener)` gives a function that removes the listener.",
    list(events.map(entry)),
    "## Critical events",
    "A `critical` event's `kind` is one of these.",
    list(membersOf(kind.type).map(entry)),
    "## Health",
    ...interfaceSections(exported.filter(({ name }) => name.endsWith("Health"))).values(),
    "## Stages",
    "`bus.inFlight()` gives each unsettled delivery's `stage`.",
    list(membersOf(stage.type).map(entry)),
    "## Metrics",
    "Times are in seconds.",
    list(metrics()),
    "## Errors",
    list(errors(exported)),
  );
}

function metrics(): [string, string][] {
  const sources = PACKAGES.flatMap(({ folder }) =>
    readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => readFileSync(join(folder, "src", file), "utf8")),
  );
  return sources
    .filter((source) => source.includes("getMeter("))
    .flatMap((source) => [...source.matchAll(METRIC)])
    .map(([, name = "", description = ""]) => [code(name), `${description}.`]);
}

function errors(exported: readonly Exported[]): [string, string][] {
  return exported
    .filter(({ name, node }) => name.endsWith("Error") && isClassDeclaration(node))
    .map(({ name, node }) => {
      const [, errorCode] = /super\(\s*("[\w-]+")/.exec(node.getText()) ?? [];
      return [code(name) + (errorCode ? `, with the code ${code(errorCode)}` : ""), docOf(node)];
    });
}
