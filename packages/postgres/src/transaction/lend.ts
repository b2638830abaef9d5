import { StoreError } from "@ackord/core";

/** The libraries' methods that run a callback inside a savepoint. */
const NESTING = new Set<PropertyKey | undefined>(["transaction", "savepoint", "$transaction"]);

const originals = new WeakMap<object, object>();

/** What a stand-in stands for. Anything else is given back as it is. */
export function originalOf(tx: object): object {
  const original = originals.get(tx);
  return original ? originalOf(original) : tx;
}

/** A transaction object that can be taken back. */
export interface Loan<Tx> {
  readonly tx: Tx;
  /** The nested transactions that have not ended. */
  readonly nested: ReadonlySet<Promise<unknown>>;
  /** Grows whenever the stand-in is touched. */
  readonly uses: number;
  end(): void;
}

/**
 * Several libraries let a transaction object run queries after its end: outside any transaction, or inside the next
 * one on that connection. So the application gets a stand-in, which stops working before the commit or rollback.
 */
export function lend<Tx>(tx: Tx, beforeCall?: () => void): Loan<Tx> {
  let hasEnded = false;
  const nested = new Set<Promise<unknown>>();
  const follow = (result: unknown): Promise<unknown> => {
    const ended = Promise.resolve(result).finally(() => nested.delete(ended));
    nested.add(ended);
    return ended;
  };
  const call = (method: object, receiver: unknown, args: unknown[], name?: PropertyKey): unknown => {
    if (!hasEnded) {
      loan.uses++;
      beforeCall?.();
      const result: unknown = Reflect.apply(method as CallableFunction, receiver, args);
      return NESTING.has(name) && args.some((arg) => typeof arg === "function") ? follow(result) : result;
    }
    const error = new StoreError("broken", "The transaction has ended, and can no longer be used");
    // A caller of `query` expects a promise. Other methods may be builders.
    if (name === "query") return Promise.reject(error);
    throw error;
  };
  const standIn = new Proxy(tx as Tx & object, {
    apply: (target, receiver, args) => call(target, receiver, args),
    get(target, name) {
      loan.uses++;
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== "function" || name === "constructor") return member;
      return new Proxy(member, { apply: (method, _, args) => call(method, target, args, name) });
    },
  });
  originals.set(standIn, tx as object);
  const loan = { tx: standIn, nested, uses: 0, end: () => (hasEnded = true) };
  return loan;
}
