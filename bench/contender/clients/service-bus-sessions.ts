import { ServiceBusClient, type ServiceBusSessionReceiver } from "@azure/service-bus";
import type { Client } from "../client.js";
import type { Order } from "../order.js";

/** The SDK leaves it to its user when to let a session go. A longer wait would only make it slower here. */
const IDLE = 10;

/** The SDK's session receivers: `window` loops, each of which takes the next session and reads it until it is idle. */
export const client: Client = {
  async consumer({ url, queue }, window, handle) {
    const connection = new ServiceBusClient(url);
    let isClosed = false;
    const loop = async (): Promise<void> => {
      for (;;) await readUntilIdle(await connection.acceptNextSession(queue), handle);
    };
    for (let loops = 0; loops < window; loops++) loop().catch((error) => isClosed || console.error(error));
    return {
      close() {
        isClosed = true;
        return connection.close();
      },
    };
  },
};

async function readUntilIdle(
  session: ServiceBusSessionReceiver,
  handle: (order: Order) => void,
): Promise<void> {
  await new Promise<void>((resolve) => {
    let idle: NodeJS.Timeout | undefined;
    let isLeaving = false;
    const leave = (): void => {
      isLeaving = true;
      resolve();
    };
    session.subscribe(
      {
        async processMessage(message) {
          if (isLeaving) return;
          clearTimeout(idle);
          handle(message.body as Order);
          await session.completeMessage(message);
          idle = setTimeout(leave, IDLE);
        },
        processError: async () => leave(),
      },
      { autoCompleteMessages: false },
    );
  });
  await session.close();
}
