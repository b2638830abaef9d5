import { parseOptions } from "@ackord/core/internal";
import { z } from "zod";
import type { Actions } from "../actions/actions.js";
import type { Action, State } from "../api.js";
import type { BrokerWatch } from "../broker/broker-watch.js";
import type { DatabaseWatch } from "../database/database-watch.js";
import { place } from "../database/paging.js";
import { Refusal } from "../refusal.js";
import { traceView } from "../trace/trace-view.js";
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
const limit = count.min(1).max(1_000).default(50);

const choice = search
  .extend({ seen: z.int(), count: z.int().min(1), refs: z.array(z.string()).optional() })
  .strict();
const instance = z.strictObject({ saga: z.string(), key: z.string(), stamp: z.string() });
const action: z.ZodType<Action> = z.discriminatedUnion("action", [
  choice.extend({ action: z.literal("replay"), rate: z.number().positive().optional() }),
  choice.extend({ action: z.literal("edit"), body: z.string(), refs: z.array(z.string()).length(1) }),
  choice.extend({ action: z.literal("discard") }),
  z.strictObject({
    action: z.enum(["outbox-retry", "outbox-discard"]),
    rows: z.array(z.string()).min(1).max(10_000),
  }),
  z.strictObject({ action: z.literal("held-skip"), endpoint: z.string(), key: z.string(), id: z.string() }),
  z.strictObject({ action: z.literal("timer-cancel"), name: z.string(), id: z.string() }),
  z.strictObject({ action: z.enum(["schedule-run", "schedule-forget"]), name: z.string() }),
  instance.extend({ action: z.enum(["saga-complete", "saga-delete"]) }),
  instance.extend({ action: z.literal("saga-fire"), type: z.string() }),
  instance.extend({ action: z.literal("saga-set"), state: z.string() }),
]);

const flag = z.stringbool().optional();
const sagaId = z.object({ saga: z.string(), key: z.string() });
const sagaSearch = sagaId.partial().extend({
  completed: flag,
  idleFor: count.optional(),
  overdue: flag,
  order: z.enum(["oldest", "newest"]).optional(),
  after: place(sagaId.extend({ updatedAt: z.coerce.date() })),
  limit,
});
const outboxSearch = z.object({
  setAside: flag,
  failing: flag,
  newestFirst: flag,
  after: place(z.string()),
  limit,
});
const heldSearch = endpoint
  .partial()
  .extend({ parked: flag, after: place(endpoint.extend({ key: z.string() })), limit });
const timerSearch = z.object({
  prefix: z.string().optional(),
  overdue: flag,
  after: place(z.object({ id: z.string(), due: z.coerce.date() })),
  limit,
});

export function routesOf({ broker, database, actions, readOnly }: Parts): Routes {
  const state = (): State => ({
    now: Date.now(),
    readOnly,
    ...broker.state(),
    database: database?.state(),
    jobs: actions.jobs(),
  });
  const stored = (): DatabaseWatch => {
    if (!database) throw new Refusal(404, "The console was started without a database");
    return database;
  };
  return new Map<string, Route>([
    ["GET /api/state", state],
    [
      "GET /api/failures",
      route(search.extend({ offset: count.default(0), groups: limit }), async (query) =>
        (await broker.find(query.endpoint)).failures(query),
      ),
    ],
    [
      "GET /api/message",
      route(endpoint.extend({ ref: z.string(), check: z.stringbool().default(false) }), async (query) =>
        (await broker.find(query.endpoint)).message(query.ref, query.check),
      ),
    ],
    ["POST /api/read", route(endpoint, async (query) => void (await broker.find(query.endpoint)).read())],
    ["GET /api/outbox", route(outboxSearch, (query) => stored().outbox.page(query))],
    ["GET /api/timers", route(timerSearch, (query) => stored().timers(query))],
    ["GET /api/held", route(heldSearch, (query) => stored().held(query))],
    ["GET /api/schedules", () => stored().schedules()],
    ["GET /api/sagas", route(sagaSearch, (query) => stored().sagas.page(query))],
    ["GET /api/saga", route(sagaId, (id) => stored().sagas.instance(id))],
    ["GET /api/trace", route(z.object({ id: z.string().min(1) }), ({ id }) => traceView(stored().audit, id))],
    ["POST /api/actions", route(action, (request, from) => actions.start(request, from))],
    ["POST /api/cancel", route(z.object({ id: z.int() }), ({ id }, from) => actions.cancel(id, from))],
  ]);
}

function route<Input>(schema: z.ZodType<Input>, handle: (input: Input, from: string) => unknown): Route {
  return (input, from) => handle(parseOptions("request", schema, input), from);
}
