import { randomUUID } from "node:crypto";
import { isLike, readPattern } from "./like.js";
import { applySign, calculate, compare, isKnown, requireString, type SqlValue } from "./sql-value.js";
import type { Expression, Predicate, Property, Statement } from "./syntax.js";

/** A message as SQL sees it. Names ignore case. Each method may throw a `SqlError`. */
export interface Row<Self> {
  get(scope: Property["scope"], name: string): SqlValue;
  /** A copy with the property changed, or for `undefined`, removed. */
  with(scope: Property["scope"], name: string, value: SqlValue): Self;
}

/** `undefined` is unknown, the third value of SQL's logic. */
export function truthOf(predicate: Predicate, row: Row<unknown>): boolean | undefined {
  switch (predicate.kind) {
    case "truth":
      return predicate.value;
    case "not": {
      const operand = truthOf(predicate.operand, row);
      return operand === undefined ? undefined : !operand;
    }
    case "logic": {
      const decisive = predicate.operator === "OR";
      const left = truthOf(predicate.left, row);
      if (left === decisive) return left;
      const right = truthOf(predicate.right, row);
      return right === !decisive ? left : right;
    }
    case "comparison": {
      const [left, right] = [valueOf(predicate.left, row), valueOf(predicate.right, row)];
      return isKnown(left) && isKnown(right) ? compare(predicate.operator, left, right) : undefined;
    }
    case "exists":
      return valueOf(predicate.property, row) !== undefined;
    case "is null":
      return !isKnown(valueOf(predicate.property, row));
    case "like": {
      const operands = [predicate.text, predicate.pattern, predicate.escape ?? []].flat();
      const values = operands.map((operand) => valueOf(operand, row));
      if (!values.every(isKnown)) return undefined;
      const [text, pattern, escape] = values;
      return isLike(requireString("What LIKE tests", text!), readPattern(pattern!, escape));
    }
  }
}

/** Each statement sees what those before it did. One whose name or value is unknown does nothing. */
export function perform<Self extends Row<Self>>(statements: readonly Statement[], original: Self): Self {
  return statements.reduce((row, statement) => {
    const name = nameOf(statement.property, row);
    const value = statement.kind === "set" ? valueOf(statement.value, row) : undefined;
    if (name === undefined || (statement.kind === "set" && value === undefined)) return row;
    return row.with(statement.property.scope, name, value);
  }, original);
}

function valueOf(expression: Expression, row: Row<unknown>): SqlValue {
  switch (expression.kind) {
    case "constant":
      return expression.value;
    case "newid":
      return { type: "GUID", value: randomUUID() };
    case "property": {
      const name = nameOf(expression, row);
      return name === undefined ? undefined : row.get(expression.scope, name);
    }
    case "sign": {
      const operand = valueOf(expression.operand, row);
      return isKnown(operand) ? applySign(expression.operator, operand) : undefined;
    }
    case "arithmetic": {
      const [left, right] = [valueOf(expression.left, row), valueOf(expression.right, row)];
      return isKnown(left) && isKnown(right) ? calculate(expression.operator, left, right) : undefined;
    }
  }
}

function nameOf(property: Property, row: Row<unknown>): string | undefined {
  const name = valueOf(property.name, row);
  return isKnown(name) ? requireString("A property's name", name) : undefined;
}
