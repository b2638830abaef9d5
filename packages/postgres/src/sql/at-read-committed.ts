import type { Send } from "./session.js";

/**
 * Runs a query of the pool's, with up to eight values, at read committed. At a higher level, a relay that has waited for its
 * turn would not see what the last one did, so each claim would read the whole outbox, and relays would fail each other.
 */
export function atReadCommitted(schema: string, send: Send): Send {
  return (text, values) => {
    const given = values.map((_, index) => `$${index + 2}::text`).join();
    return send(`call ${schema}.at_read_committed($1::text, array[${given}]::text[], null)`, [
      text,
      ...values,
    ]);
  };
}
