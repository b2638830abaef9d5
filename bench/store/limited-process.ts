/** One of several processes that share a limit. It reports the time of each start when it is asked to stop. */

import { connect, defineEndpoint } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { rabbitmq } from "@ackord/rabbitmq";
import pg from "pg";
import { Placed } from "./rig.js";

const [url = "", connectionString, max] = process.argv.slice(2);
const store = postgresStore(fromPg(new pg.Pool({ connectionString })));
const starts: number[] = [];
// Unlike `performance.now`, this clock is the same in every process.
const endpoint = defineEndpoint("billing", { rateLimit: { max: Number(max), per: "1s", store } }).on(
  Placed,
  () => starts.push(Number(process.hrtime.bigint()) / 1e6),
);
const bus = await connect({ transport: rabbitmq({ url }), endpoints: [endpoint] });
process.once("message", () => void bus.close().then(() => process.send?.(starts, () => process.exit())));
process.send?.("ready");
