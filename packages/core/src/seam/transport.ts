import type { Clock } from "../base/clock.js";
import type { BrokerProfile } from "./broker-profile.js";
import type { DriverFeatures } from "./features.js";
import type { OutgoingMessage, RawMessage } from "./messages.js";
import type { ParkedMessage, ParkedReader } from "./parked.js";
import type { Flow, Receiver, ReceiverListener } from "./receiver.js";
import type { Sender, SenderListener } from "./sender.js";
import type { EndpointTopology, Topology, TopologyDescription } from "./topology.js";

/**
 * A broker and its settings, with no connection. Several buses may share one.
 *
 * Core owns every policy: limits, deadlines, reconnecting, resending, retries, tracking and draining. An
 * adapter tries once and classifies the result. No error that it raises, nor any `cause`, may hold a secret.
 */
export interface Transport {
  /** The broker's name in config objects, such as `"rabbitmq"`. */
  readonly name: string;

  /** The broker's name for people, such as `"RabbitMQ"`. */
  readonly title: string;

  /** Where the broker is, for spans. Of a cluster, the first node that was given. Missing for one in this process. */
  readonly server?: { readonly address: string; readonly port?: number | undefined };

  /** What OpenTelemetry's conventions for this broker add to the span of a message, such as its routing key. */
  spanAttributes?(message: OutgoingMessage | RawMessage): Readonly<Record<string, string>>;

  /** Lists what {@link Driver.declare} would create, and what senders create on first use. Must do no I/O. */
  describe(topology: Topology): TopologyDescription;

  /** Makes one bus's driver. Must do no I/O: connections open when they are first needed. */
  createDriver(context: DriverContext): Driver;
}

/** What a bus tells its driver. */
export interface DriverContext {
  /** The source of time for every timer and timestamp in the adapter. */
  readonly clock: Clock;
  /** With `"existing"` the driver must create nothing that outlives its process, and must need no management right. */
  readonly topology: "create" | "existing";
  /**
   * Takes everything that is now known to be wrong with the broker's settings, each as a sentence with its remedy.
   * The bus is not healthy until a later call gives none.
   */
  readonly misconfigured: (problems: readonly string[]) => void;
}

/**
 * One bus's use of a broker.
 *
 * Each asynchronous method tries once. It rejects with a permanent `TransportError` when waiting cannot help,
 * as with bad credentials or a missing entity, which the message must name. Core treats any other error as
 * passing, and calls again after a back-off. When `signal` aborts, core has stopped waiting: free whatever
 * the call holds. The signal never aborts once the call has settled.
 */
export interface Driver {
  /** The broker's `messaging.system` in OpenTelemetry's conventions. */
  readonly system: string;

  /** What it can do beyond the methods below. The bus names a feature that it needs and does not find. */
  readonly features: DriverFeatures;

  /**
   * Says why the broker could never take this message, naming the field, or gives `undefined`. Runs for every
   * message before it waits for anything, so it must be cheap and do no I/O.
   */
  check(message: OutgoingMessage): string | undefined;

  /**
   * Creates what is missing, and uses what exists as it is. Concurrent calls from other processes must not
   * make it fail. Core calls it only with `topology: "create"`: for all endpoints before any receives, and for
   * one endpoint before it reopens that endpoint's receiver.
   *
   * Call `progress` whenever the broker answers a part of it. Core gives up after a silence, so that a large
   * topology may take as long as it needs. A call after one that failed should go on from where that one ended.
   */
  declare(topology: Topology, signal: AbortSignal, progress: () => void): Promise<void>;

  /** Opens the way out. It must reach the broker, so that an outage or bad credentials show here. */
  openSender(listener: SenderListener, signal: AbortSignal): Promise<Sender>;

  /**
   * Starts receiving from an endpoint's queue, and resolves once the broker has agreed. An earlier receiver of
   * the same endpoint may still be settling its deliveries. A blocked sender must not hold up settlements.
   * If it takes many requests, call `progress` as `declare` does.
   */
  openReceiver(
    endpoint: EndpointTopology,
    flow: Flow,
    listener: ReceiverListener,
    signal: AbortSignal,
    progress: () => void,
  ): Promise<Receiver>;

  /**
   * Opens one pass over an endpoint's parked messages, those that the broker gave up on included. With
   * `"browse"`, core removes nothing. `wanted` is pure, and the reader may skip a message for which it is false.
   * If the endpoint has no error queue, this or the reader's first `next` must reject with a permanent error.
   */
  openParked(
    endpoint: string,
    purpose: "browse" | "remove",
    signal: AbortSignal,
    wanted: (parked: ParkedMessage) => boolean,
  ): Promise<ParkedReader>;

  /**
   * Closes every connection, whatever is still open on it, and leaves no socket or timer behind. When `force`
   * aborts, which it may have done already, stop waiting for the broker and destroy them.
   */
  close(force: AbortSignal): Promise<void>;
}

/** A transport's factory, with all that `selectTransport`, the command and the test bus know of its broker. */
export interface TransportAdapter<Options = never> {
  /** Must validate `options`, since they may come straight from a config file. */
  (options: Options): Transport;
  /** The value of `transport` that selects this adapter in a config object. */
  readonly transport: string;
  /** How this adapter's strings look, for error messages, such as `"amqp(s)://…"`. */
  readonly stringForm: string;
  /** Makes a transport from a trimmed URL or connection string, or gives `undefined` for another broker's. */
  fromString(text: string): Transport | undefined;
  /** How its options say where the broker is. Missing for a broker in this process, which the command cannot reach. */
  readonly address?: AddressOptions;
  /** For the test bus's `like`. Must validate `settings`, which are those that a test gives beside `transport`. */
  profile(settings: object): BrokerProfile;
}

/** The options of an adapter that the command fills in from its flags, so that a config file need hold no secret. */
export interface AddressOptions {
  /** The option that takes what `fromString` takes. */
  readonly option: string;
  /** A valid value of it that leads nowhere, for describing a topology with no broker. */
  readonly standIn: string;
  /** The option that takes `--management-url`, if the broker lists its endpoints at another address. */
  readonly managementOption?: string;
}
