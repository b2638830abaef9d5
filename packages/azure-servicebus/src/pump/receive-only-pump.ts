import type { Duration, EndpointHealth } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { duration, keyOrder, objectWith, parseOptions, Pump, Reporter } from "@ackord/core/internal";
import type { ServiceBusClient, ServiceBusReceivedMessage } from "@azure/service-bus";
import { z } from "zod";
import { pathOf } from "../entity.js";
import type { Subscription } from "../entity.js";
import { entityName, subscription } from "../options.js";
import { ReceiverFactory } from "../receive/receiver-factory.js";
import { timeLimit } from "../time-limit.js";
import { CallbackProcessor } from "./callback-processor.js";
import { pumpOptions } from "./pump-options.js";
import type { ReceiveOnlyPumpOptions } from "./pump-options.js";

const stopOptions = z.strictObject({ timeout: duration.prefault("25s") });

/**
 * Receives from one queue or subscription on your own `ServiceBusClient`. It remembers how each message ended,
 * so one that comes back because its lock was lost is settled the same way, and its handler does not run again.
 */
export class ReceiveOnlyPump implements AsyncDisposable {
  readonly #pump: Pump<ServiceBusReceivedMessage>;

  private constructor(pump: Pump<ServiceBusReceivedMessage>) {
    this.#pump = pump;
  }

  /**
   * Resolves once it is receiving. It waits for a broker that is down, and fails at once on bad credentials or
   * a missing entity. The client's retry options are not used, and the client is never closed.
   *
   * @param client A `ServiceBusClient`, from any copy of the SDK.
   * @param source A queue's name, or a subscription.
   */
  static async start(
    client: Pick<ServiceBusClient, "createReceiver">,
    source: string | Subscription,
    options: ReceiveOnlyPumpOptions,
  ): Promise<ReceiveOnlyPump> {
    parseOptions("client", objectWith<ServiceBusClient>("createReceiver"), client);
    if (typeof source === "string") parseOptions("queue name", entityName, source);
    else parseOptions("subscription", subscription, source);
    const settings = parseOptions("ReceiveOnlyPump options", pumpOptions, options);
    const { concurrency, prefetch, skipParsingBodyAsJson, skipConvertingDate } = settings;

    const name = pathOf(source);
    const reporter = new Reporter(settings);
    const receivers = new ReceiverFactory({
      receiveMode: settings.receiveMode,
      maxLockRenewal: settings.maxLockRenewal,
      limit: timeLimit(systemClock, settings.operationTimeout),
      decoding: { skipParsingBodyAsJson, skipConvertingDate },
      convert: (message: ServiceBusReceivedMessage) => message,
    });
    // A retry gives its message back, and with it any later ones, so those are not fetched unless a prefetch asks.
    const sessions = settings.sessions
      ? { readsAhead: false, remedy: "Leave out the option sessions. " }
      : undefined;
    const pump = new Pump<ServiceBusReceivedMessage>({
      name,
      reporter,
      clock: systemClock,
      flow: { concurrency, prefetch },
      extensions: settings.sessions ? [keyOrder()] : [],
      tracking: settings.tracking,
      criticalAfter: settings.criticalAfter,
      processor: new CallbackProcessor(name, settings, reporter),
      open: (flow, listener, signal) =>
        receivers.open({ client, sources: [source], sessions }, flow, listener, signal),
    });
    await pump.connect(settings.connectTimeout);
    pump.start();
    return new ReceiveOnlyPump(pump);
  }

  /** Whether it is receiving, and if not, why and since when. */
  health(): EndpointHealth {
    return this.#pump.health();
  }

  /**
   * Stops intake, waits for running handlers and settles their messages. After `timeout` (default `"25s"`) it
   * aborts their `signal` and gives the messages back.
   */
  async stop(options: { readonly timeout?: Duration } = {}): Promise<void> {
    await this.#pump.stop(parseOptions("stop options", stopOptions, options).timeout);
  }

  /** Calls `stop`, with its default timeout. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.stop();
  }
}
