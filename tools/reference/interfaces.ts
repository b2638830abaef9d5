import { isInterfaceDeclaration } from "typescript/ast/is";
import { code, linkTo, list } from "./markdown.js";
import { docOf, type Exported, type Property } from "./source.js";

/** A section for each of these interfaces. What one inherits from another of them is a link, and is not repeated. */
export function interfaceSections(all: readonly Exported[]): Map<Exported, string> {
  const interfaces = all.filter(({ node }) => isInterfaceDeclaration(node));
  const namedIn = (text: string): Exported[] =>
    interfaces.filter(({ name }) => text.split(/\W+/).includes(name));

  function row({ name, isOptional, type, doc }: Property, isOption: boolean): [string, string] {
    const links = namedIn(type.getText()).map((each) => linkTo(each.name));
    const term = code(name) + (isOption && !isOptional ? " (required)" : "");
    return [term, doc && links.length > 0 ? `${doc} See ${links.join(", ")}.` : doc];
  }

  function section({ name, node, properties }: Exported): string {
    const heritage = isInterfaceDeclaration(node) ? (node.heritageClauses?.[0]?.getText() ?? "") : "";
    const bases = namedIn(heritage);
    const inherited = bases.flatMap((base) => base.properties());
    // Another library's options are for that library to describe.
    const members = properties().filter(
      ({ type }) => !type.getSourceFile().fileName.includes("/node_modules/"),
    );
    const inclusions = bases.map((base) => {
      const left = base.properties().filter((each) => !has(members, each));
      const but = left.length > 0 ? `, without its ${left.map((each) => code(each.name)).join(", ")}` : "";
      return `It includes ${linkTo(base.name)}${but}.`;
    });
    const rows = members
      .filter((each) => !has(inherited, each))
      .map((each) => row(each, name.endsWith("Options")));
    return [`### ${name}`, [docOf(node), ...inclusions].join(" ").trim(), list(rows)]
      .filter(Boolean)
      .join("\n\n");
  }

  return new Map(interfaces.map((each) => [each, section(each)]));
}

function has(properties: readonly Property[], { name, owner }: Property): boolean {
  return properties.some((each) => each.name === name && each.owner === owner);
}
