import { readPattern } from "./like.js";
import {
  type Arithmetic,
  isKnown,
  type Known,
  type NamedValues,
  SqlError,
  type SqlValue,
} from "./sql-value.js";
import { type Expression, isExpression, type Predicate, type Property, type Statement } from "./syntax.js";
import { Tokens } from "./tokens.js";

const MAX_DEPTH = 128;
const MAX_STATEMENTS = 32;
const KEYWORD_VALUES = { TRUE: true, FALSE: false, NULL: null };

/** A bracket may hold either, so a rule of the grammar checks what it got only once it sees an operator. */
type Node = Expression | Predicate;

/** Reads one filter or one action. The private methods go from the loosest binding to the tightest. */
export class Parser {
  readonly #tokens: Tokens;
  readonly #parameters: NamedValues;
  #depth = 0;

  /** A parameter's name includes its `@`. */
  constructor(source: string, parameters: NamedValues) {
    this.#tokens = new Tokens(source);
    this.#parameters = parameters;
  }

  filter(): Predicate {
    const predicate = this.#asPredicate(this.#or());
    if (this.#tokens.next.kind !== "end") throw this.#tokens.unexpected("AND, OR or the end");
    return predicate;
  }

  action(): Statement[] {
    const statements: Statement[] = [];
    do {
      statements.push(this.#statement());
      this.#tokens.accept(";", ",");
    } while (this.#tokens.next.kind !== "end");
    if (statements.length > MAX_STATEMENTS) throw new SqlError(`It has over ${MAX_STATEMENTS} statements.`);
    return statements;
  }

  #statement(): Statement {
    const verb = this.#tokens.accept("SET", "REMOVE");
    if (!verb) throw this.#tokens.unexpected("SET or REMOVE");
    const property = this.#asProperty(this.#named(), verb);
    if (verb === "SET") {
      this.#tokens.expect("=");
      return { kind: "set", property, value: this.#expression() };
    }
    if (property.scope === "sys") throw new SqlError("A system property cannot be removed.");
    return { kind: "remove", property };
  }

  #or(): Node {
    return this.#logic("OR", () => this.#logic("AND", () => this.#not()));
  }

  #logic(operator: "AND" | "OR", operand: () => Node): Node {
    let node = operand();
    while (this.#tokens.sees(operator)) {
      const left = this.#asPredicate(node);
      this.#tokens.take();
      node = { kind: "logic", operator, left, right: this.#asPredicate(operand()) };
    }
    return node;
  }

  #not(): Node {
    if (this.#tokens.accept("NOT")) return not(this.#asPredicate(this.#nested(() => this.#not())));
    if (!this.#tokens.accept("EXISTS")) return this.#test();
    this.#tokens.expect("(");
    return { kind: "exists", property: this.#asProperty(this.#bracketed(), "EXISTS") };
  }

  #test(): Node {
    const left = this.#sum();
    if (!isExpression(left)) return left;
    const operator = this.#tokens.accept("=", "<>", "!=", "<", "<=", ">", ">=");
    if (operator) return { kind: "comparison", operator, left, right: this.#expression() };
    const is = this.#tokens.accept("IS");
    const negated = this.#tokens.accept("NOT");
    let test: Predicate;
    if (is) {
      this.#tokens.expect("NULL");
      test = { kind: "is null", property: this.#asProperty(left, "IS NULL") };
    } else if (this.#tokens.accept("IN")) test = this.#in(left);
    else if (this.#tokens.accept("LIKE")) test = this.#like(left);
    else if (negated) throw this.#tokens.unexpected("IN or LIKE");
    else return left;
    return negated ? not(test) : test;
  }

  /** SQL defines `IN` as equalities joined by `OR`. */
  #in(left: Expression): Predicate {
    const equalities: Predicate[] = [];
    this.#tokens.expect("(");
    do equalities.push({ kind: "comparison", operator: "=", left, right: this.#expression() });
    while (this.#tokens.accept(","));
    this.#tokens.expect(")");
    return equalities.reduce((others, right) => ({ kind: "logic", operator: "OR", left: others, right }));
  }

  #like(text: Expression): Predicate {
    const pattern = this.#expression();
    const escape = this.#tokens.accept("ESCAPE") && this.#expression();
    // What is wrong for every message is refused now.
    readPattern(knownValueOf(pattern) ?? "", knownValueOf(escape));
    return { kind: "like", text, pattern, escape };
  }

  #expression(): Expression {
    return asExpression(this.#sum());
  }

  #sum(): Node {
    return this.#arithmetic(["+", "-"], () => this.#arithmetic(["*", "/", "%"], () => this.#signed()));
  }

  #arithmetic(operators: Arithmetic[], operand: () => Node): Node {
    let node = operand();
    for (let operator; (operator = this.#tokens.accept(...operators));) {
      node = { kind: "arithmetic", operator, left: asExpression(node), right: asExpression(operand()) };
    }
    return node;
  }

  #signed(): Node {
    const operator = this.#tokens.accept("+", "-");
    if (!operator) return this.#primary();
    // The least integer is in range only with its sign.
    if (this.#tokens.next.kind === "number") return constant(numberIn(operator + this.#tokens.take().text));
    return { kind: "sign", operator, operand: asExpression(this.#nested(() => this.#signed())) };
  }

  #primary(): Node {
    if (this.#tokens.accept("(")) return this.#bracketed();
    const keyword = this.#tokens.accept("TRUE", "FALSE", "NULL");
    if (keyword) return constant(KEYWORD_VALUES[keyword]);
    const { kind } = this.#tokens.next;
    if (kind === "string") return constant(this.#tokens.take().text);
    if (kind === "number") return constant(numberIn(this.#tokens.take().text));
    if (kind === "parameter") return constant(this.#parameter(this.#tokens.take().text));
    return this.#named("a value");
  }

  /** A property, or a call of a function. */
  #named(wanted = "a property"): Expression {
    const name = this.#name(wanted);
    const word = name.toLowerCase();
    if (this.#tokens.accept(".")) {
      if (word !== "sys" && word !== "user") {
        throw new SqlError(
          `The scope '${name}' is neither sys nor user. Put a name with a dot in [brackets].`,
        );
      }
      return { kind: "property", scope: word, name: constant(this.#name("a property")) };
    }
    if (!this.#tokens.accept("(")) return { kind: "property", scope: "user", name: constant(name) };
    if (word === "property" || word === "p") {
      return { kind: "property", scope: "user", name: asExpression(this.#bracketed()) };
    }
    if (word !== "newid") throw new SqlError(`There is no function '${name}'.`);
    this.#tokens.expect(")");
    return { kind: "newid" };
  }

  #name(wanted: string): string {
    const { kind } = this.#tokens.next;
    if (kind !== "name" && kind !== "quotedName") throw this.#tokens.unexpected(wanted);
    return this.#tokens.take().text;
  }

  #parameter(name: string): Known {
    const found = this.#parameters.find(([key]) => key.toLowerCase() === name.toLowerCase());
    if (!found) throw new SqlError(`The parameter '${name}' has no value.`);
    return found[1];
  }

  /** What follows an opening bracket. */
  #bracketed(): Node {
    const node = this.#nested(() => this.#or());
    this.#tokens.expect(")");
    return node;
  }

  #nested(parse: () => Node): Node {
    if (++this.#depth > MAX_DEPTH) throw new SqlError(`It is nested more than ${MAX_DEPTH} levels deep.`);
    const node = parse();
    this.#depth--;
    return node;
  }

  #asPredicate(node: Node): Predicate {
    if (!isExpression(node)) return node;
    const value = knownValueOf(node);
    if (typeof value === "boolean") return { kind: "truth", value };
    throw this.#tokens.unexpected("a comparison");
  }

  #asProperty(node: Node, user: string): Property {
    if (node.kind === "property") return node;
    throw new SqlError(`${user} takes a property.`);
  }
}

function asExpression(node: Node): Expression {
  if (isExpression(node)) return node;
  throw new SqlError("A condition cannot be used as a value.");
}

function constant(value: SqlValue): Expression {
  return { kind: "constant", value };
}

function not(operand: Predicate): Predicate {
  return { kind: "not", operand };
}

function knownValueOf(expression: Expression | undefined): Known | undefined {
  return expression?.kind === "constant" && isKnown(expression.value) ? expression.value : undefined;
}

function numberIn(text: string): bigint | number {
  const value = /[.e]/i.test(text) ? Number(text) : BigInt(text);
  if (typeof value === "number" ? Number.isFinite(value) : value === BigInt.asIntN(64, value)) return value;
  throw new SqlError(`The number ${text} is out of range.`);
}
