import type { Arithmetic, Comparison, SqlValue } from "./sql-value.js";

export interface Property {
  readonly kind: "property";
  readonly scope: "sys" | "user";
  /** Computed only in `property(name)`. */
  readonly name: Expression;
}

export type Expression =
  | Property
  | { readonly kind: "constant"; readonly value: SqlValue }
  | { readonly kind: "newid" }
  | { readonly kind: "sign"; readonly operator: "+" | "-"; readonly operand: Expression }
  | ({ readonly kind: "arithmetic"; readonly operator: Arithmetic } & Sides<Expression>);

export type Predicate =
  | { readonly kind: "truth"; readonly value: boolean }
  | { readonly kind: "not"; readonly operand: Predicate }
  | ({ readonly kind: "logic"; readonly operator: "AND" | "OR" } & Sides<Predicate>)
  | ({ readonly kind: "comparison"; readonly operator: Comparison } & Sides<Expression>)
  | { readonly kind: "exists" | "is null"; readonly property: Property }
  | {
      readonly kind: "like";
      readonly text: Expression;
      readonly pattern: Expression;
      readonly escape: Expression | undefined;
    };

export type Statement =
  | { readonly kind: "set"; readonly property: Property; readonly value: Expression }
  | { readonly kind: "remove"; readonly property: Property };

interface Sides<Side> {
  readonly left: Side;
  readonly right: Side;
}

export function isExpression(node: Expression | Predicate): node is Expression {
  return ["property", "constant", "newid", "sign", "arithmetic"].includes(node.kind);
}
