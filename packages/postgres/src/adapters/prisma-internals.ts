/** Every use of Prisma's private parts. Its public API tells neither a pool's size nor what extensions do. */

import { PermanentError } from "@ackord/core";

/** Private to Prisma, apart from `$extends` and `$parent`. */
interface Extended {
  readonly _extensions?: { isEmpty(): boolean };
  readonly $parent: object;
  $extends(extension: object): unknown;
}

/** What Prisma gives a query extension. `__internalParams` is private. */
interface Operation {
  readonly operation: string;
  readonly args: unknown;
  readonly query: (args: unknown) => unknown;
  readonly __internalParams?: { readonly transaction?: { readonly kind: string } };
}

/** A client for one transaction, and a way to run that transaction's work. */
export interface Confined<Client> {
  readonly client: Client;
  /** It rejects if an extension has taken an operation out of the transaction, even if `work` swallowed that. */
  readonly watch: (tx: object, work: (tx: object) => Promise<void>) => Promise<void>;
}

/** Private to Prisma: the settings of its driver adapter for pg. */
interface Configured {
  readonly _engineConfig?: { readonly adapter?: { adapterName?: string; config?: { max?: number } } };
}

const PG_POOL_SIZE = 10;
const WRITE = /^((create|update|delete)(Many(AndReturn)?)?|upsert|\$executeRaw(Unsafe)?)$/;

/** Known only for a client on Prisma's driver adapter for pg. */
export function poolSizeOf(prisma: object): number | undefined {
  const adapter = (prisma as Configured)._engineConfig?.adapter;
  return adapter?.adapterName === "@prisma/adapter-pg" ? (adapter.config?.max ?? PG_POOL_SIZE) : undefined;
}

/** The client, or transaction, that the application's extensions were added to. */
export function withoutExtensions<Client extends object>(client: Client): Client {
  return hasExtensions(client) ? withoutExtensions(client.$parent as Client) : client;
}

/**
 * An extension may run an operation of a transaction outside it, where no rollback undoes it. One that wraps the
 * operation in `$transaction` is stopped by an extension of our own, which runs last. One that calls another client
 * never reaches ours, and is noticed once its write has returned.
 */
export function confine<Client extends object>(prisma: Client): Confined<Client> {
  if (!hasExtensions(prisma)) return { client: prisma, watch: (tx, work) => work(tx) };
  let arrivals = 0;
  let escape: Error | undefined;
  const refuse = (what: string): never => {
    throw (escape ??= new PermanentError(
      `A Prisma client extension ${what}. Give fromPrisma a client without that extension. For row-level security, call set_config through ctx.tx`,
    ));
  };

  const $allOperations = ({ operation, args, query, __internalParams: call }: Operation): unknown => {
    if (call && call.transaction?.kind !== "itx")
      refuse(`would run ${operation} outside the transaction, as the row-level-security extension does`);
    arrivals++;
    return query(args);
  };

  const watchWrite = (name: string, write: PromiseLike<unknown>): unknown => {
    const before = arrivals;
    const check = (result: unknown): unknown =>
      arrivals > before ? result : refuse(`ran ${name} outside the transaction, so it cannot be rolled back`);
    const checked = (): Promise<unknown> => Promise.resolve(write.then(check));
    // The rest of Prisma's lazy promise, such as its relations, stays as it is.
    return new Proxy(write, {
      get: (target, key) =>
        key === "then" || key === "catch" || key === "finally"
          ? (...callbacks: unknown[]) =>
              (checked()[key] as (...callbacks: unknown[]) => unknown)(...callbacks)
          : Reflect.get(target, key),
    });
  };

  /** Covers a transaction, its models and its nested transactions. */
  const watched = (owner: object, isModel = false): object =>
    new Proxy(owner, {
      get(target, name) {
        const member: unknown = Reflect.get(target, name);
        if (typeof name !== "string") return member;
        if (typeof member === "object" && member && !isModel && /^[^$_]/.test(name))
          return watched(member, true);
        if (typeof member !== "function") return member;
        const call = (...args: unknown[]): never => Reflect.apply(member, target, args) as never;
        if (name === "$transaction")
          return (work: unknown, options: unknown) =>
            call(typeof work === "function" ? (tx: object): unknown => work(watched(tx)) : work, options);
        return WRITE.test(name) ? (...args: unknown[]) => watchWrite(name, call(...args)) : member;
      },
    });

  return {
    client: prisma.$extends({ name: "ackord", query: { $allOperations } }) as Client,
    async watch(tx, work) {
      await work(watched(tx));
      if (escape) throw escape;
    },
  };
}

function hasExtensions(client: object): client is Extended {
  return (client as Partial<Extended>)._extensions?.isEmpty() === false;
}
