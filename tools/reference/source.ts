/** Reads the packages' public declarations and their doc comments, through the compiler. */

import { join } from "node:path";
import type { Node, TypeNode } from "typescript/ast";
import { isPropertySignatureDeclaration, isUnionTypeNode } from "typescript/ast/is";
import { API, SymbolFlags } from "typescript/sync";
import { PACKAGES, ROOT } from "../checks/workspace.js";

/** Entry points for adapters and for Ackord's own packages, which the manual does not cover. */
const NOT_FOR_USERS = ["./adapter", "./internal", "./safe-text", "./command", "./conformance"];

export interface Exported {
  readonly packageName: string;
  readonly name: string;
  readonly node: Node;
  /** An interface's properties, with those that it inherits. */
  readonly properties: () => Property[];
}

/** Gives `use` what the packages export. The declarations can be read only until it returns. */
export function withExports<Result>(use: (exported: readonly Exported[]) => Result): Result {
  const entries = PACKAGES.flatMap(({ folder, manifest }) =>
    Object.entries(manifest.exports ?? {}).flatMap(([subpath, target]) =>
      typeof target === "string" || NOT_FOR_USERS.includes(subpath)
        ? []
        : { packageName: manifest.name, file: join(folder, target["ackord-source"]) },
    ),
  );
  const api = new API({ cwd: ROOT });
  try {
    const config = join(ROOT, "tsconfig.json");
    const { program, checker } = api.createSnapshot({ openProjects: [config] }).getConfiguredProject(config)!;
    const exported = entries.flatMap(({ packageName, file }) =>
      checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!).map((symbol) => {
        const original = symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
        const node = original.declarations[0]!.resolve()!;
        const properties = (): Property[] =>
          checker
            .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(original))
            .flatMap(({ declarations }) => propertyAt(declarations[0]?.resolve()));
        return { packageName, name: symbol.name, node, properties };
      }),
    );
    return use(exported.sort((a, b) => a.name.localeCompare(b.name, "en")));
  } finally {
    api.close();
  }
}

/** The doc comment in this text, as one line of Markdown. */
function docIn(text: string): string {
  const [, comment = ""] = /\/\*\*([^]*?)\*\//.exec(text) ?? [];
  return comment
    .replaceAll(/\s*\n\s*\*?\s*/g, " ")
    .replaceAll(/\{@link (.+?)\}/g, "`$1`")
    .trim();
}

export function docOf(node: Node): string {
  return docIn(node.getSourceFile().text.slice(node.getFullStart(), node.getStart()));
}

export interface Property {
  readonly name: string;
  /** The interface that declares it. */
  readonly owner: Node;
  readonly isOptional: boolean;
  readonly type: TypeNode;
  readonly doc: string;
}

function propertyAt(node: Node | undefined): Property[] {
  if (!node || !isPropertySignatureDeclaration(node)) return [];
  const { name, parent, postfixToken, type } = node;
  return [{ name: name.getText(), owner: parent, isOptional: !!postfixToken, type: type!, doc: docOf(node) }];
}

/** Each member of a union, with the doc comment that stands before its `|`. */
export function membersOf(union: TypeNode): { name: string; doc: string }[] {
  if (!isUnionTypeNode(union)) throw new Error(`${union.getText()} is not a union`);
  const { text } = union.getSourceFile();
  return union.types.map((member, index) => ({
    name: member.getText(),
    doc: docIn(text.slice(union.types[index - 1]?.getEnd() ?? union.getFullStart(), member.getStart())),
  }));
}
