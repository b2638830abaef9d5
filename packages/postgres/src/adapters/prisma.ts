import type { Database, Row } from "../database.js";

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

/** By default Prisma ends a transaction after five seconds. The endpoint's `timeout` decides instead. */
const LIMITS = { timeout: 2 ** 31 - 1, maxWait: 30_000 };

/** For a Prisma client. `ctx.tx` is the client that `$transaction` gives. */
export function fromPrisma<Client extends PrismaClientLike>(
  prisma: Client,
): Database<PrismaTransaction<Client>> {
  return {
    transaction: (work) => prisma.$transaction(work, LIMITS),
    query: async (text, values, tx) =>
      (await ((tx as Client | undefined) ?? prisma).$queryRawUnsafe(text, ...values)) as Row[],
  };
}
