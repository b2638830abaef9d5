import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { z } from "zod";
import { counter, order, type Rig } from "./rig.js";

const BACKLOG = 5_000;
const KEYS = 1_000;

/**
 * Messages a second through a transactional, ordered endpoint that holds no key. It takes Ackord from a built checkout,
 * so that another commit can be the baseline. `name` keeps the two apart on the broker and in the database.
 */
export async function drainOrdered(rig: Rig, checkout: string, name: string): Promise<number> {
  // Through `require`, tsx would compile the package again, and slow down every closure in it.
  const load = (from: string, entry: string = ""): Promise<unknown> => {
    const inPackage = createRequire(resolve(checkout, "packages", from, "package.json"));
    return import(pathToFileURL(inPackage.resolve(`@ackord/${from}${entry}`)).href);
  };
  const { connect, defineEndpoint, defineMessage } = (await load("core")) as typeof import("@ackord/core");
  const { rabbitmq } = (await load("rabbitmq")) as typeof import("@ackord/rabbitmq");
  const { postgresStore } = (await load("postgres")) as typeof import("@ackord/postgres");
  const { fromPg } = (await load("postgres", "/pg")) as typeof import("@ackord/postgres/pg");

  const schema = z.looseObject({ index: z.int(), total: z.number() });
  const Entered = defineMessage(name, schema, { key: ({ index }) => String(index % KEYS) });
  const transactional = postgresStore(fromPg(rig.pool), { schema: name });
  const endpoint = defineEndpoint(name, { ordered: true, transactional }).on(
    Entered,
    ({ index, total }, ctx) => ctx.tx.query("insert into ledger values ($1, $2)", [index, total]),
  );
  const { add, done } = counter(BACKLOG);
  const bus = await connect({
    transport: rabbitmq({ url: rig.brokerUrl }),
    endpoints: [endpoint],
    on: { handled: add },
  });
  bus.endpoint(name).pause();
  await Promise.all(Array.from({ length: BACKLOG }, (_, index) => bus.publish(Entered, { ...order(index) })));
  bus.endpoint(name).resume();
  const rate = await rig.watch(BACKLOG, done);
  await bus.close();
  return rate;
}
