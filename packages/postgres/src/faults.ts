import { StoreError, type StoreOutcome } from "@ackord/core";
import { toError } from "@ackord/core/internal";

/** Where Drizzle, TypeORM, Prisma and Node put the error behind their own. */
const WRAPPERS = ["cause", "driverError", "meta", "driverAdapterError", "errors", "0"];
const MAX_DEPTH = 5;

/** The server has ended the session, or will not start one. */
const SESSION_ENDED = /^(08...|57P0[1-35]|25P0[34]|53300)$/;
/** What a pooler such as Supavisor says when it is full, or has lost its own connection. */
const INTERNAL_ERROR = "XX000";
/** PgBouncer gives this code for whatever it refuses, so only its words tell a wrong URL from an outage. */
const PROTOCOL_VIOLATION = "08P01";
const POOLER_REFUSALS = {
  "3D000": /no such database|database ".*" does not exist/,
  "28000": /no such user|authentication failed|role ".*" does not exist/,
};
/** pg's `query_timeout`, after which the statement runs on. */
const CLIENT_TIMEOUT = "Query read timeout";
/** From Node's sockets, postgres.js and Prisma. */
const CLIENT_CODE =
  /^(E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH)|CONNECT(ION)?_\w+|P10(01|02|08|17))$/;
/** pg, TypeORM and Knex give these no code. They are the clients' own words, which no server translates. */
const CLIENT_WORDS =
  /Connection terminated|is not queryable|timeout exceeded when trying to connect|[Qq]uery runner (was )?already released|Timeout acquiring a connection/;
/** Prisma's driver adapter puts these in the place of a socket's code. */
const PRISMA_KINDS = new Set<unknown>(["ConnectionClosed", "DatabaseNotReachable", "SocketTimeout"]);

type Fields = Readonly<Record<string, unknown>>;

function chainOf(error: unknown, depth = 0): Fields[] {
  if (typeof error !== "object" || error === null || depth > MAX_DEPTH) return [];
  const fields = error as Fields;
  return [fields, ...WRAPPERS.flatMap((name) => chainOf(fields[name], depth + 1))];
}

/** The server's own code for an error, whatever its language. */
export function sqlStateOf(error: unknown): string | undefined {
  const chain = chainOf(error);
  const state = chain
    .map(({ originalCode, severity, code }) => originalCode ?? (severity === undefined ? undefined : code))
    .find((code) => typeof code === "string");
  if (state !== PROTOCOL_VIOLATION) return state;
  const isSaid = ([, words]: [string, RegExp]): boolean =>
    chain.some(({ message }) => typeof message === "string" && words.test(message));
  return Object.entries(POOLER_REFUSALS).find(isSaid)?.[0] ?? state;
}

export function isConnectionFault(error: unknown): boolean {
  const state = sqlStateOf(error);
  // An ERROR leaves the session alive. Its word for that is translated, but a pooler's FATAL is not.
  if (state === INTERNAL_ERROR)
    return chainOf(error).some(({ severity }) => severity === "FATAL" || severity === "PANIC");
  if (state !== undefined) return SESSION_ENDED.test(state);
  return chainOf(error).some(
    ({ code, kind, message }) =>
      PRISMA_KINDS.has(kind) ||
      (typeof code === "string" && CLIENT_CODE.test(code)) ||
      (typeof message === "string" && CLIENT_WORDS.test(message)),
  );
}

/** The client has stopped waiting for a statement, and the connection is still busy with it. */
export function isClientTimeout(error: unknown): boolean {
  return chainOf(error).some(
    ({ message }) => typeof message === "string" && message.includes(CLIENT_TIMEOUT),
  );
}

/** Takes the innermost error's words, since a wrapper's may quote the statement with its values. */
export function storeError(outcome: StoreOutcome, what: string, error: unknown): StoreError {
  const cause = causeOf(error);
  return new StoreError(outcome, `${what}: ${cause.message}`, { cause });
}

export function causeOf(error: unknown): Error {
  return toError(chainOf(error).findLast((each) => each instanceof Error) ?? error);
}
