/** The part of a pg pool that is used here. */
export interface PgPool {
  readonly options: { readonly max?: number | undefined };
  on(event: "error", listener: () => void): unknown;
  on(event: "acquire", listener: (client: PgClient) => void): unknown;
}

interface PgClient {
  on(event: "error", listener: () => void): unknown;
}

const guarded = new WeakSet<PgPool | PgClient>();

/**
 * When a connection dies, pg emits an error that ends the process unless someone listens: on the pool if the client
 * was idle, and otherwise on the client. Queries fail too, so nothing is hidden by listening.
 */
export function guardPool(pool: PgPool): void {
  if (guard(pool)) pool.on("acquire", guard);
}

function guard(emitter: PgPool | PgClient): boolean {
  if (guarded.has(emitter)) return false;
  guarded.add(emitter);
  emitter.on("error", () => {});
  return true;
}
