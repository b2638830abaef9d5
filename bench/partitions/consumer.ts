/** One process of an ordered endpoint. It tells its parent how many messages it has handled since it last did. */

import { setTimeout as sleep } from "node:timers/promises";
import { connect, defineEndpoint } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { Placed, type Setting } from "./setting.js";

const REPORT_AFTER = 5;

const { url, endpoint, partitions, concurrency, wait } = JSON.parse(process.argv[2] ?? "") as Setting;
let handled = 0;

function report(): void {
  process.send?.(handled);
  handled = 0;
}

function count(): void {
  if (++handled === 1) setTimeout(report, REPORT_AFTER);
}

const ordered = partitions ? { partitions } : true;
const bus = await connect({
  transport: rabbitmq({ url, checkPolicies: false }),
  endpoints: [
    defineEndpoint(endpoint, { ordered, concurrency }).on(
      Placed,
      wait ? () => sleep(wait).then(count) : count,
    ),
  ],
});
process.once("disconnect", () => void bus.close());
report();
