import { setTimeout as sleep } from "node:timers/promises";
import type { TransportConfig } from "@ackord/core";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { type FaultProxy, startFaultProxy } from "@ackord/testkit";
import type { DatabaseServer } from "../../tools/postgres/postgres-server.js";
import { startRabbitNode } from "../../tools/rabbitmq/rabbit-node.js";
import { postgresBacklog } from "../scenarios/postgres-backlog.js";
import { rabbitBacklog } from "../scenarios/rabbit-backlog.js";
import { serviceBusBacklog } from "../scenarios/service-bus-backlog.js";
import type { Trial } from "../trial.js";

/** A broker that a scenario has started. */
export interface Broker {
  readonly config: TransportConfig;
  /** Takes it away until `meanwhile` has resolved. */
  stop(meanwhile: () => Promise<void>): Promise<void>;
  /** Drops every connection. */
  cut(): void | Promise<void>;
  /** Counts the messages in all of its queues. */
  backlog(): Promise<number>;
}

/** It is given the store's database, and the proxy in front of that. */
export type StartBroker = (trial: Trial, database: DatabaseServer, proxy: FaultProxy) => Promise<Broker>;

export const onTheStore: StartBroker = async (_, database, proxy) => ({
  config: { transport: "store" },
  // A pool replaces a lost connection unnoticed, so for a second there are no new ones.
  async cut() {
    proxy.swallow("to-client");
    await sleep(100);
    proxy.refuse();
    proxy.cut();
    await sleep(1_000);
    proxy.restore();
  },
  async stop(meanwhile) {
    await database.kill();
    await meanwhile();
    await database.start();
  },
  backlog: () => postgresBacklog(database.url),
});

export const onRabbitMq: StartBroker = async (trial) => {
  const node = trial.own(await startRabbitNode());
  const proxy = trial.own(await startFaultProxy(node));
  return {
    config: { transport: "rabbitmq", url: Object.assign(new URL(node.url), { port: proxy.port }).href },
    cut: () => proxy.cut(),
    async stop(meanwhile) {
      await node.kill();
      await meanwhile();
      await node.start();
    },
    backlog: () => rabbitBacklog(node),
  };
};

/** The emulator keeps its messages in memory, so it is cut off and not ended. */
export const onServiceBus: StartBroker = async (trial) => {
  const { connectionString, faults } = trial.own(
    await startServiceBusEmulator({ linkLoss: { freesLocks: true } }),
  );
  return {
    config: { transport: "azure-servicebus", connectionString, lockDuration: "15s" },
    async stop(meanwhile) {
      faults.refuseConnections();
      faults.dropConnections();
      await meanwhile();
      faults.acceptConnections();
    },
    cut: () => faults.dropConnections(),
    backlog: () => serviceBusBacklog(connectionString),
  };
};
