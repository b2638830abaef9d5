import type { Driver, SendAttempt, Sender, Transport } from "@ackord/core/adapter";

/** The same transport, with some of its drivers' methods replaced. */
export function changeDriver(transport: Transport, change: (driver: Driver) => Partial<Driver>): Transport {
  return {
    ...transport,
    describe: (topology) => transport.describe(topology),
    createDriver(context) {
      const driver = transport.createDriver(context);
      return {
        system: driver.system,
        features: driver.features,
        check: driver.check.bind(driver),
        declare: driver.declare.bind(driver),
        openSender: driver.openSender.bind(driver),
        openReceiver: driver.openReceiver.bind(driver),
        openParked: driver.openParked.bind(driver),
        close: driver.close.bind(driver),
        ...change(driver),
      };
    },
  };
}

/** The same transport, with `send` between core and each sender. */
export function interceptSends(
  transport: Transport,
  send: (attempt: SendAttempt, sender: Sender) => void,
): Transport {
  return changeDriver(transport, (driver) => ({
    async openSender(listener, signal) {
      const sender = await driver.openSender(listener, signal);
      return { keepsLanes: false, send: (attempt) => send(attempt, sender), close: () => sender.close() };
    },
  }));
}
