import { StoreError } from "@ackord/core";

/** A transaction object that can be taken back. */
export interface Loan<Tx> {
  readonly tx: Tx;
  end(): void;
}

/**
 * Several libraries let a transaction object run queries after its end: outside any transaction, or inside the next
 * one on that connection. So the application gets a stand-in, which stops working before the commit or rollback.
 */
export function lend<Tx>(tx: Tx): Loan<Tx> {
  let hasEnded = false;
  const call = (method: object, receiver: unknown, args: unknown[], name?: PropertyKey): unknown => {
    if (!hasEnded) return Reflect.apply(method as CallableFunction, receiver, args);
    const error = new StoreError("broken", "The transaction has ended, and can no longer be used");
    // A caller of `query` expects a promise. Other methods may be builders.
    if (name === "query") return Promise.reject(error);
    throw error;
  };
  const standIn = new Proxy(tx as Tx & object, {
    apply: (target, receiver, args) => call(target, receiver, args),
    get(target, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== "function" || name === "constructor") return member;
      return new Proxy(member, { apply: (method, _, args) => call(method, target, args, name) });
    },
  });
  return { tx: standIn, end: () => (hasEnded = true) };
}
