import { BrokerError } from "../broker-error.js";
import { fromAmqp } from "../sql/convert.js";
import { truthOf } from "../sql/evaluate.js";
import { Parser } from "../sql/parser.js";
import { compare, isKnown, type NamedValues, SqlError, typeOf } from "../sql/sql-value.js";
import type { Predicate, Statement } from "../sql/syntax.js";
import { type MessageRow, TEXT_PROPERTIES } from "./message-row.js";

export type TextProperty = keyof typeof TEXT_PROPERTIES;

/** As the client wrote it. */
export interface Sql {
  readonly expression: string;
  readonly parameters: NamedValues;
}

export type Filter =
  | (Sql & { readonly kind: "constant"; readonly matches: boolean })
  | (Sql & { readonly kind: "sql"; readonly predicate: Predicate })
  | {
      readonly kind: "correlation";
      readonly system: readonly (readonly [TextProperty, string])[];
      readonly application: NamedValues;
    };

export interface Action extends Sql {
  readonly statements: readonly Statement[];
}

export interface Rule {
  readonly name: string;
  readonly filter: Filter;
  readonly action?: Action;
}

/** The version of the SQL grammar, which clients are told with each expression. */
export const COMPATIBILITY_LEVEL = 20;

export const DEFAULT_RULE: Rule = {
  name: "$Default",
  filter: sqlFilter({ expression: "1=1", parameters: [] }),
};

export function sqlFilter(sql: Sql): Filter {
  const constant = /^\s*(?:(1\s*=\s*1|true)|1\s*=\s*0|false)\s*$/i.exec(sql.expression);
  if (constant) return { ...sql, kind: "constant", matches: constant[1] !== undefined };
  return { ...sql, kind: "sql", predicate: parse("filter", sql, (parser) => parser.filter()) };
}

/** Nothing for an empty expression, which is how some clients say that there is no action. */
export function sqlAction(sql: Sql): Action | undefined {
  if (sql.expression.trim() === "") return undefined;
  return { ...sql, statements: parse("action", sql, (parser) => parser.action()) };
}

export function correlationFilter(
  conditionOn: (property: TextProperty) => string | undefined,
  application: NamedValues,
): Filter {
  const system = (Object.keys(TEXT_PROPERTIES) as TextProperty[]).flatMap((property) => {
    const value = conditionOn(property);
    return value ? [[property, value] as const] : [];
  });
  if (system.length + application.length > 0) return { kind: "correlation", system, application };
  throw new BrokerError("bad-argument", "A correlation filter needs at least one system or user property.");
}

/** Throws if a SQL filter cannot be evaluated for this message. */
export function matches(filter: Filter, row: MessageRow): boolean {
  if (filter.kind === "constant") return filter.matches;
  if (filter.kind === "sql") return truthOf(filter.predicate, row) === true;
  return (
    filter.system.every(([property, wanted]) => row.system[TEXT_PROPERTIES[property]]?.value === wanted) &&
    filter.application.every(([key, wanted]) => {
      const actual = fromAmqp(row.user.get(key));
      return isKnown(actual) && typeOf(actual) === typeOf(wanted) && compare("=", actual, wanted);
    })
  );
}

function parse<Tree>(part: string, { expression, parameters }: Sql, read: (parser: Parser) => Tree): Tree {
  try {
    return read(new Parser(expression, parameters));
  } catch (error) {
    if (!(error instanceof SqlError)) throw error;
    throw new BrokerError("bad-argument", `There was an error parsing the SQL ${part}. ${error.message}`);
  }
}
