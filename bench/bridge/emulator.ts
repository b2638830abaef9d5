/** The emulator, in a process of its own so that its work is not counted as the bridge's. */

import { startServiceBusEmulator } from "@ackord/servicebus-emulator";

const { connectionString } = await startServiceBusEmulator();
process.on("disconnect", () => process.exit()).send?.(connectionString);
