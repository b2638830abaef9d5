import { once } from "node:events";
import { readFileSync } from "node:fs";
import { parseOptions, positiveDuration } from "@ackord/core/internal";
import {
  type EmulatorProfile,
  type EmulatorQueueOptions,
  type ServiceBusEmulatorOptions,
  startServiceBusEmulator,
} from "@ackord/servicebus-emulator";
import { codeOf, usageError } from "../command-error.js";
import { watchForInterruption } from "../interruption.js";
import { note, printLine } from "../terminal/output.js";

interface EmulatorFlags {
  readonly port?: number;
  readonly adminPort?: number;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly profile?: EmulatorProfile;
  readonly reorder?: number;
  readonly queue?: readonly string[];
  readonly sessionQueue?: readonly string[];
  readonly topic?: readonly string[];
  readonly subscription?: readonly string[];
  readonly lockDuration: string;
  readonly maxMessageSize?: number;
}

/** A signal is how this command is meant to end, so it counts as success. */
export async function runEmulator(flags: EmulatorFlags): Promise<void> {
  const stopped = once(watchForInterruption(), "abort");
  const emulator = await startServiceBusEmulator(toOptions(flags)).catch((error: unknown) => {
    if (codeOf(error) !== "EADDRINUSE") throw error;
    const { port } = error as { port: number };
    const flag = port === flags.port && port !== flags.adminPort ? "--port" : "--admin-port";
    throw new Error(`Port ${port} is in use. Pass another ${flag}, or 0 to get a free one`);
  });
  try {
    note(`The Service Bus emulator is listening on 127.0.0.1:${emulator.port}. Stop it with Ctrl-C`);
    if (emulator.adminPort !== emulator.port) note(`Its admin API is on port ${emulator.adminPort}`);
    await printLine(emulator.tlsConnectionString ?? emulator.connectionString);
    await stopped;
  } finally {
    await emulator.close();
  }
}

function toOptions(flags: EmulatorFlags): ServiceBusEmulatorOptions {
  const lockDuration = parseOptions("--lock-duration", positiveDuration, flags.lockDuration);
  const topics = new Map<string, EmulatorQueueOptions[]>(flags.topic?.map((name) => [name, []]));
  for (const path of flags.subscription ?? []) {
    // A topic's name may hold slashes, and a subscription's may not.
    const [, topic, name] = /^(.+)\/([^/]+)$/.exec(path) ?? [];
    if (!topic || !name) throw usageError(`The --subscription "${path}" must have the form topic/name`);
    topics.set(topic, [...(topics.get(topic) ?? []), { name, lockDuration }]);
  }
  return {
    port: flags.port,
    maxMessageSize: flags.maxMessageSize,
    adminPort: flags.adminPort,
    tls: tlsOf(flags),
    profile: flags.profile,
    reorder: flags.reorder === undefined ? undefined : { seed: flags.reorder },
    queues: [
      ...(flags.queue ?? []).map((name) => ({ name, lockDuration })),
      ...(flags.sessionQueue ?? []).map((name) => ({ name, lockDuration, requiresSession: true })),
    ],
    topics: [...topics].map(([name, subscriptions]) => ({ name, subscriptions })),
  };
}

function tlsOf({ tlsCert, tlsKey }: EmulatorFlags): ServiceBusEmulatorOptions["tls"] {
  if (tlsCert === undefined && tlsKey === undefined) return undefined;
  if (tlsCert === undefined || tlsKey === undefined) throw usageError("Give both --tls-cert and --tls-key");
  return { cert: readFileSync(tlsCert), key: readFileSync(tlsKey) };
}
