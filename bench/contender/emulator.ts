/** The emulator's own process, so that its work is counted against no client. */

import { startServiceBusEmulator } from "@ackord/servicebus-emulator";

process.on("disconnect", () => process.exit());
process.send!((await startServiceBusEmulator()).connectionString);
