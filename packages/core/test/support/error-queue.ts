import { ScriptedBroker } from "./scripted-broker.ts";

/** A scripted broker whose parked messages can be read. Like RabbitMQ, it gives them no refs. */
export function withErrorQueue(batch = 4) {
  const broker = new ScriptedBroker();
  const driver = broker.createDriver();
  const openParked = async () => {
    const unread = broker.parked;
    const remove = async (message) => {
      await broker.beforeRemove(message);
      broker.stored.splice(broker.stored.indexOf(message), 1);
    };
    return {
      async next() {
        const messages = unread.splice(0, batch);
        broker.read += messages.length;
        return messages.map((message) => ({ message, remove: () => remove(message) }));
      },
      close: async () => broker.beforeClose(),
    };
  };
  return Object.assign(broker, {
    read: 0,
    beforeRemove(_message) {},
    beforeClose() {},
    park: (message) =>
      broker.stored.push({ route: "park", body: Buffer.from("{}"), headers: {}, ...message }),
    createDriver: () => ({ ...driver, openParked }),
  });
}
