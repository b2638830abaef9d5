import { TransportError } from "@ackord/core";
import type { DriverContext, EndpointTopology } from "@ackord/core/adapter";
import { sleep, within } from "@ackord/core/internal";
import type { Message } from "amqplib";
import { publishUntraced } from "../connection/amqplib-internals.js";
import type { BrokerConnection } from "../connection/broker-connection.js";
import { isPermanent } from "../connection/broker-errors.js";
import { ManagementApi } from "../connection/management-api.js";
import type { SideChannels } from "../connection/side-channels.js";
import type { Settings } from "../rabbitmq-options.js";
import { answerOf } from "../send/lone-publish.js";
import type { Layout, Subscription } from "./layout.js";
import { matchesTopic, readBindings } from "./read-bindings.js";
import { RECORDS, recordKey } from "./subscription-records.js";

/** How long a receiver's start waits for the answer, which a memory or disk alarm holds back. */
const FIRST_ANSWER = 3_000;

/** The interval while a subscription is missing, or the broker could not be asked. */
const RECHECK_INTERVAL = 5_000;

const API_TIMEOUT = 10_000;

/**
 * Tells a bus that may create nothing which of its endpoints' subscriptions were never made. The management API knows.
 * Without it the check goes by Ackord's records, and by the messages that show a binding which has none.
 */
export class SubscriptionCheck {
  readonly #layout: Layout;
  readonly #context: DriverContext;
  readonly #connection: BrokerConnection;
  /** The endpoints whose check has not ended. */
  readonly #checking = new Set<string>();
  /** Missing with no `managementUrl`, and once the API has refused the user. */
  #api: ManagementApi | undefined;
  /** By endpoint: the subscriptions that the last look did not find. */
  readonly #missing = new Map<string, readonly Subscription[]>();
  /** By endpoint: the labels of the subscriptions that have brought a message. */
  readonly #proven = new Map<string, Set<string>>();
  readonly #closed = new AbortController();

  /** The check publishes on `connection`. */
  constructor(
    { managementUrl, url }: Settings,
    layout: Layout,
    context: DriverContext,
    connection: BrokerConnection,
  ) {
    this.#api = managementUrl === undefined ? undefined : new ManagementApi(managementUrl, url[0]!);
    this.#layout = layout;
    this.#context = context;
    this.#connection = connection;
  }

  /** Checks an endpoint until nothing is missing, and resolves after the first look. It never rejects. */
  async start(endpoint: EndpointTopology): Promise<void> {
    if (this.#checking.has(endpoint.name)) return;
    this.#checking.add(endpoint.name);
    const first = this.#look(endpoint);
    void this.#repeat(endpoint, first);
    await within(this.#context.clock, FIRST_ANSWER, first);
  }

  /** A message that came through a subscription shows that somebody has made it. */
  delivered(endpoint: string, { fields: { exchange, routingKey } }: Message): void {
    const missing = this.#missing.get(endpoint);
    if (!missing) return;
    const proven = missing.filter(
      ({ binding }) =>
        binding.source === exchange &&
        (binding.routingKey === "" || matchesTopic(binding.routingKey, routingKey)),
    );
    if (proven.length === 0) return;
    this.#proven.set(
      endpoint,
      new Set([...(this.#proven.get(endpoint) ?? []), ...proven.map(({ label }) => label)]),
    );
    // The report runs listeners, and this call comes from amqplib's frame handling.
    queueMicrotask(() => this.#report(endpoint, this.#missing.get(endpoint) ?? []));
  }

  close(): void {
    this.#closed.abort();
  }

  async #repeat(endpoint: EndpointTopology, first: Promise<boolean>): Promise<void> {
    const { signal } = this.#closed;
    for (let isDone = await first; !isDone && !signal.aborted; isDone = await this.#look(endpoint))
      await sleep(this.#context.clock, RECHECK_INTERVAL, signal);
    this.#checking.delete(endpoint.name);
  }

  /** Gives true if there is no reason to look again. */
  async #look(endpoint: EndpointTopology): Promise<boolean> {
    let missing = await this.#unbound(endpoint);
    const isApiDown = this.#api !== undefined && missing === undefined;
    try {
      missing ??= await this.#connection.use("check the subscriptions", this.#closed.signal, (session) =>
        session.aside((side) => this.#unrecorded(side, endpoint)),
      );
    } catch (error) {
      // A topology that an earlier version applied has no `RECORDS`, and a user may have no right to write to it.
      if (!isPermanent(error)) return false;
    }
    this.#report(endpoint.name, missing ?? []);
    return !this.#missing.has(endpoint.name) && !isApiDown;
  }

  #report(endpoint: string, notFound: readonly Subscription[]): void {
    const missing = notFound.filter(({ label }) => !this.#proven.get(endpoint)?.has(label));
    if (missing.length > 0) this.#missing.set(endpoint, missing);
    else if (!this.#missing.delete(endpoint)) return;
    this.#context.misconfigured([...this.#missing].map(([name, each]) => problemOf(name, each, !!this.#api)));
  }

  /** Gives `undefined` if the management API cannot say. The check of the policies reports a user that it refuses. */
  async #unbound(endpoint: EndpointTopology): Promise<Subscription[] | undefined> {
    if (!this.#api) return undefined;
    const signal = AbortSignal.any([this.#closed.signal, AbortSignal.timeout(API_TIMEOUT)]);
    const isBound = await readBindings(this.#api, this.#layout.queueOf(endpoint.name), signal).catch(
      (error: unknown) => {
        if (error instanceof TransportError && error.permanent) this.#api = undefined;
        return undefined;
      },
    );
    return isBound && this.#layout.subscriptionsOf(endpoint).filter(({ binding }) => !isBound(binding));
  }

  async #unrecorded(side: SideChannels, endpoint: EndpointTopology): Promise<Subscription[]> {
    const queue = this.#layout.queueOf(endpoint.name);
    const isRecorded = async (key: string): Promise<boolean> => {
      const answer = await side.run((channel) =>
        answerOf(channel, (confirmed) =>
          publishUntraced(channel, RECORDS, key, Buffer.alloc(0), { mandatory: true }, confirmed),
        ),
      );
      return answer !== "returned";
    };
    // Nothing can be said of a queue that was bound by hand, or by an earlier version.
    if (!(await isRecorded(recordKey(queue)))) return [];
    const subscriptions = this.#layout.subscriptionsOf(endpoint);
    const recorded = await Promise.all(
      subscriptions.map((each) => isRecorded(recordKey(queue, each.binding))),
    );
    return subscriptions.filter((_, index) => !recorded[index]);
  }
}

function problemOf(endpoint: string, missing: readonly Subscription[], hasApi: boolean): string {
  return (
    `Endpoint "${endpoint}" is not subscribed to ${missing.map(({ label }) => label).join(", ")}, so what is published does not reach it. ` +
    "Run applyTopology with this endpoint, or import its definitions again" +
    (hasApi ? "" : ". If it was bound by hand, give managementUrl, or this ends with its first message")
  );
}
