/** Shows the console on the embedded Service Bus emulator, beside an order application that has failures. */

import { once } from "node:events";
import { parseArgs } from "node:util";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { startConsole } from "@ackord/console";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { startShop } from "./shop.js";

const { values } = parseArgs({
  args: process.argv.slice(2).filter((arg) => arg !== "--"),
  options: { port: { type: "string", default: "0" }, "read-only": { type: "boolean", default: false } },
});

await using emulator = await startServiceBusEmulator();
const transport = azureServiceBus({ connectionString: emulator.connectionString });
await using shop = await startShop(transport);
await using running = await startConsole({
  transport,
  endpoints: shop.endpoints,
  store: shop.store,
  port: Number(values.port),
  readOnly: values["read-only"],
});

console.log(running.url);
console.error("Open this address. The outage is over, so most replays succeed. Stop with Ctrl-C.");
await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
