/** A contender's process. It loads one client, so that no other adds to its memory or its compiled code. */

import type { Client } from "./client.js";
import type { Reply, Task } from "./protocol.js";
import { perform } from "./workloads.js";

const { client } = (await import(`./clients/${process.argv[2]}.js`)) as { client: Client };

const reply = (message: Reply): void => void process.send!(message);

process.on("disconnect", () => process.exit());
process.on("message", (task: Task) => {
  perform(client, task).then(
    (measurement) => reply({ measurement }),
    (error: Error) => reply({ failure: error.message }),
  );
});
