import type { Database, Row } from "../database.js";
import { originalOf } from "../transaction/lend.js";
import { confine, poolSizeOf, withoutExtensions } from "./prisma-internals.js";

/** The part of a generated Prisma client that the store uses. */
export interface PrismaClientLike {
  /** Runs one statement. */
  $queryRawUnsafe(query: string, ...values: unknown[]): PromiseLike<unknown>;
  /** Opens an interactive transaction. */
  $transaction(
    work: (tx: never) => Promise<void>,
    options: { timeout: number; maxWait: number },
  ): Promise<unknown>;
}

/** The client inside `$transaction`. */
export type PrismaTransaction<Client> = Omit<
  Client,
  "$connect" | "$disconnect" | "$on" | "$use" | "$extends"
>;

const MAX_WAIT = 30_000;
/** How Accelerate refuses a transaction that may last longer than the project allows. */
const TIMEOUT_REFUSAL = /limited to a max timeout of (\d+) ?ms/;

/** For a Prisma client. `ctx.tx` is the client that `$transaction` gives. */
export function fromPrisma<Client extends PrismaClientLike>(
  prisma: Client,
): Database<PrismaTransaction<Client>> {
  type Tx = PrismaTransaction<Client>;
  /** By default Prisma ends a transaction after five seconds. The endpoint's `timeout` decides instead. */
  let timeout = 2 ** 31 - 1;
  /** The store's latest statement in each transaction. */
  const latest = new WeakMap<object, Promise<unknown>>();

  const transaction = async (work: (tx: Tx) => Promise<void>): Promise<unknown> => {
    const asked = timeout;
    let hasBegun = false;
    const { client, watch } = confine(prisma);
    const begun = (inner: object): Promise<void> => {
      hasBegun = true;
      return watch(inner, (watched) => {
        const tx: object = inTurn(watched, () => latest.get(tx));
        return work(tx as Tx);
      });
    };
    try {
      return await client.$transaction(begun, { timeout, maxWait: MAX_WAIT });
    } catch (error) {
      const allowed = Number(TIMEOUT_REFUSAL.exec(String(error))?.[1]);
      if (hasBegun || !(allowed < asked)) throw error;
      timeout = allowed;
      return transaction(work);
    }
  };

  return {
    source: prisma,
    poolSize: poolSizeOf(prisma),
    transaction,
    query(text, values, tx) {
      const client = withoutExtensions((tx as Client | undefined) ?? prisma);
      // Prisma starts a query when its `then` is called.
      const rows = new Promise((...settle) => void client.$queryRawUnsafe(text, ...values).then(...settle));
      if (tx) {
        const original = originalOf(tx);
        latest.set(
          original,
          Promise.allSettled([latest.get(original), rows]).then(() => {}),
        );
      }
      return rows as Promise<Row[]>;
    },
  };
}

/** A nested transaction's SAVEPOINT and ROLLBACK would overtake a query that was asked for earlier, so they wait. */
function inTurn(tx: object, earlier: () => Promise<unknown> | undefined): object {
  const nest = async (work: unknown, options: never): Promise<unknown> => {
    await earlier();
    const inOrder = async (inner: object): Promise<unknown> => {
      try {
        return await (work as (tx: object) => unknown)(inTurn(inner, earlier));
      } finally {
        await earlier();
      }
    };
    return (tx as PrismaClientLike).$transaction(
      (typeof work === "function" ? inOrder : work) as never,
      options,
    );
  };
  return new Proxy(tx, {
    get: (target, name) => (name === "$transaction" && name in target ? nest : Reflect.get(target, name)),
  });
}
