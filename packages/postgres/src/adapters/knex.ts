import type { Knex } from "knex";
import type { Database, Row } from "../database.js";

/** For Knex on pg. `ctx.tx` is a `Knex.Transaction`. */
export function fromKnex(knex: Knex): Database<Knex.Transaction> {
  return {
    poolSize: (knex.client as { pool?: { max?: number } }).pool?.max,
    transaction: (work) => knex.transaction(work),
    async query(text, values, tx) {
      const bindings: string[] = [];
      const positional = text.replace(/\$(\d+)/g, (_, number: string) => {
        bindings.push(values[Number(number) - 1] as string);
        return "?";
      });
      return (await (tx ?? knex).raw<{ rows: Row[] }>(positional, bindings)).rows;
    },
  };
}
