import { randomUUID } from "node:crypto";
import { TransportError } from "@ackord/core";
import {
  type Driver,
  type DriverContext,
  type DriverFeatures,
  type EndpointTopology,
  type Flow,
  type OutgoingMessage,
  type ParkedMessage,
  type ParkedReader,
  type QueueCounts,
  type Receiver,
  type ReceiverListener,
  type Sender,
  type SenderListener,
  systemClock,
  type Topology,
} from "@ackord/core/adapter";
import { within } from "@ackord/core/internal";
import { postgresBacklog } from "./backlog.js";
import { placeOf, type StorePlace } from "../shared-database.js";
import { Connection } from "./connection.js";
import { compare } from "./inventory.js";
import { dropLease, missingQueue, type OpenQueue, openQueue, type OpenRequest } from "./open-queue.js";
import { checkSize, type Settings } from "./options.js";
import { ParkedPass } from "./parked-pass.js";
import { Poller } from "./poller.js";
import { QueueReceiver } from "./queue-receiver.js";
import { type Doubts, QueueSender } from "./queue-sender.js";
import { StorePartner } from "./store-partner.js";

const REPLY_FLOW: Flow = { concurrency: 1, prefetch: 1_000 };
/** How long a forced close waits for receivers to give their messages back. Otherwise those wait for the lease. */
const FORCE_GRACE = 500;

/** One bus's use of the queues in a database. */
export class PostgresDriver implements Driver {
  readonly system: string = "postgresql";
  readonly #replyAddress = `ackord.replies.${randomUUID()}`;
  readonly features: DriverFeatures = {
    backlog: postgresBacklog(() => this.#connection),
    ordering: true,
    replies: {
      address: this.#replyAddress,
      open: async (listener, signal) => {
        const open = await this.#open({ name: this.#replyAddress, purpose: "replies" }, signal);
        return this.#receive(open, REPLY_FLOW, false, listener);
      },
    },
    counts: {
      of: async (endpoint) => {
        const counts = await this.#ask<QueueCounts | null>(
          `${this.#schema}.queue_counts($1::text)`,
          endpoint,
        );
        if (!counts) throw missingQueue(endpoint);
        return counts;
      },
      discover: () =>
        this.#ask(
          `to_json(array(select name from ${this.#schema}.queues where expires_at is null order by name))`,
        ),
    },
    inventory: { compare: (topology) => compare(this.#connection, topology, this.#settings) },
    whereabouts: {
      identify: async () =>
        (this.#partner.broker = await this.#ask<string>(`to_json(${this.#schema}.queue_broker_name())`)),
    },
  };
  readonly #settings: Settings;
  readonly #schema: string;
  readonly #connection: Connection;
  readonly #poller: Poller;
  readonly #doubts: Doubts = new WeakMap();
  readonly #receivers = new Set<QueueReceiver>();
  readonly #partner: StorePartner;
  readonly #place: StorePlace | undefined;

  constructor(settings: Settings, { topology }: DriverContext) {
    const { source, lease } = settings;
    this.#settings = settings;
    this.#connection = new Connection(settings, topology === "create");
    this.#schema = this.#connection.schema;
    this.#poller = new Poller(this.#connection, lease);
    this.#partner = new StorePartner(this.#connection, this.#poller.wakeUps);
    this.#place = "store" in source ? placeOf(source.store) : undefined;
  }

  check(message: OutgoingMessage): string | undefined {
    return checkSize(message, this.#settings.maxBodyBytes);
  }

  async declare({ endpoints }: Topology): Promise<void> {
    const wanted = endpoints.map(({ name, ordered, types }) => ({ name, ordered, types }));
    const call = `${this.#schema}.queue_declare($1::text::json, ${this.#settings.maxMessages})`;
    await this.#ask(call, JSON.stringify(wanted));
  }

  async openSender(listener: SenderListener, signal: AbortSignal): Promise<Sender> {
    // On a read-only server this tries a write, since a pool keeps a connection until a statement fails on it.
    const write = `${this.#schema}.queue_remove_parked(0, '{}')`;
    await this.#ask(`case current_setting('transaction_read_only') when 'on' then ${write} else '{}' end`);
    signal.throwIfAborted();
    const sender: QueueSender = new QueueSender({
      connection: this.#connection,
      doubts: this.#doubts,
      listener,
      stored: (queues) => this.#poller.wakeUps.announce(queues),
      closed: () => this.#poller.remove(sender),
    });
    this.#poller.add(sender);
    this.#place?.partners.add(this.#partner);
    return sender;
  }

  async openReceiver(
    { name, types, ordered = false }: EndpointTopology,
    flow: Flow,
    listener: ReceiverListener,
    signal: AbortSignal,
  ): Promise<Receiver> {
    const open = await this.#open({ name, purpose: "receive", types }, signal);
    const [unsubscribed] = open.unsubscribed;
    if (unsubscribed === undefined && (open.ordered || !ordered))
      return this.#receive(open, flow, ordered, listener);
    await dropLease(this.#connection, open);
    const problem =
      unsubscribed === undefined
        ? `The queue "${name}" exists and cannot keep order. Give the ordered endpoint a new name, or empty the queue and drop it`
        : `The queue "${name}" is not subscribed to "${unsubscribed}". Run "ackord topology" with --apply`;
    throw new TransportError(problem, { permanent: true });
  }

  async openParked(
    name: string,
    purpose: "browse" | "remove",
    signal: AbortSignal,
    wanted: (parked: ParkedMessage) => boolean,
  ): Promise<ParkedReader> {
    return new ParkedPass(
      this.#connection,
      this.#poller,
      await this.#open({ name, purpose }, signal),
      wanted,
    );
  }

  async close(force: AbortSignal): Promise<void> {
    this.#place?.partners.delete(this.#partner);
    const left = Promise.all([...this.#receivers].map((receiver) => receiver.close()));
    await within(systemClock, Infinity, left, force);
    await within(systemClock, FORCE_GRACE, left);
    this.#poller.close();
    await this.#connection.close(force);
  }

  async #ask<Answer>(expression: string, ...values: string[]): Promise<Answer> {
    await this.#connection.prepare();
    return this.#connection.ask(expression, ...values);
  }

  async #open(request: OpenRequest, signal: AbortSignal): Promise<OpenQueue> {
    const open = await openQueue(this.#connection, request, this.#settings.lease);
    if (signal.aborted) await dropLease(this.#connection, open);
    signal.throwIfAborted();
    return open;
  }

  #receive(open: OpenQueue, flow: Flow, isOrdered: boolean, listener: ReceiverListener): Receiver {
    const receiver: QueueReceiver = new QueueReceiver({
      connection: this.#connection,
      poller: this.#poller,
      open,
      flow,
      isOrdered,
      listener,
      ended: () => this.#receivers.delete(receiver),
    });
    this.#receivers.add(receiver);
    this.#place?.partners.add(this.#partner);
    this.#poller.add(receiver);
    receiver.wake();
    return receiver;
  }
}
