import { parseOptions } from "@ackord/core/internal";
import { z } from "zod";
import type { Actions } from "../actions/actions.js";
import type { Action, State } from "../api.js";
import type { BrokerWatch } from "../broker/broker-watch.js";
import type { DatabaseWatch } from "../database/database-watch.js";
import { Refusal } from "../refusal.js";
import type { Route, Routes } from "./serve.js";

/** What the routes lead to. */
export interface Parts {
  readonly broker: BrokerWatch;
  readonly database: DatabaseWatch | undefined;
  readonly actions: Actions;
  readonly readOnly: boolean;
}

const count = z.coerce.number().int().min(0);
const endpoint = z.object({ endpoint: z.string() });
const search = endpoint.extend({
  text: z.string().optional(),
  group: z.string().optional(),
  since: z.coerce.number().optional(),
});
const limit = count.max(1_000).default(50);

const choice = search
  .extend({ seen: z.int(), count: z.int().min(1), refs: z.array(z.string()).optional() })
  .strict();
const action: z.ZodType<Action> = z.discriminatedUnion("action", [
  choice.extend({ action: z.literal("replay"), rate: z.number().positive().optional() }),
  choice.extend({ action: z.literal("edit"), body: z.string(), refs: z.array(z.string()).length(1) }),
  choice.extend({ action: z.literal("discard") }),
  z.strictObject({ action: z.enum(["outbox-retry", "outbox-discard"]), rows: z.array(z.string()).min(1) }),
]);

const sagaSearch = z.object({
  saga: z.string().optional(),
  key: z.string().optional(),
  completed: z.stringbool().optional(),
  idleFor: count.optional(),
  overdue: z.stringbool().optional(),
  limit,
});
const timerSearch = z.object({ prefix: z.string().optional(), overdue: z.stringbool().optional(), limit });

export function routesOf({ broker, database, actions, readOnly }: Parts): Routes {
  const state = (): State => ({
    now: Date.now(),
    readOnly,
    ...broker.state(),
    outbox: database?.state(),
    time: database?.time,
    jobs: actions.jobs(),
  });
  const stored = (): DatabaseWatch => {
    if (!database) throw new Refusal(404, "The console was started without a database");
    return database;
  };
  return new Map([
    ["GET /api/state", state],
    [
      "GET /api/failures",
      route(search.extend({ offset: count.default(0), groups: limit }), async (query) =>
        (await broker.find(query.endpoint)).failures(query),
      ),
    ],
    [
      "GET /api/message",
      route(endpoint.extend({ ref: z.string() }), async (query) =>
        (await broker.find(query.endpoint)).message(query.ref),
      ),
    ],
    ["POST /api/read", route(endpoint, async (query) => void (await broker.find(query.endpoint)).read())],
    ["GET /api/outbox", route(z.object({ limit }), (query) => stored().setAside(query.limit))],
    ["GET /api/timers", route(timerSearch, (query) => stored().timers(query))],
    ["GET /api/held", route(z.object({ limit }), (query) => stored().held(query.limit))],
    ["GET /api/sagas", route(sagaSearch, (query) => stored().sagas(query))],
    ["GET /api/saga", route(z.object({ saga: z.string(), key: z.string() }), (id) => stored().saga(id))],
    ["POST /api/actions", route(action, (request, from) => actions.start(request, from))],
    ["POST /api/cancel", route(z.object({ id: z.int() }), ({ id }, from) => actions.cancel(id, from))],
  ]);
}

function route<Input>(schema: z.ZodType<Input>, handle: (input: Input, from: string) => unknown): Route {
  return (input, from) => handle(parseOptions("request", schema, input), from);
}
