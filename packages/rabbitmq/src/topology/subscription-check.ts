import { sleep, within, type DriverContext, type EndpointTopology } from "@ackord/core/adapter";
import { publishUntraced } from "../connection/amqplib-internals.js";
import type { BrokerConnection } from "../connection/broker-connection.js";
import { isPermanent } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import { answerOf } from "../send/lone-publish.js";
import type { Layout } from "./layout.js";
import { RECORDS, recordKey } from "./subscription-records.js";

/** How long a receiver's start waits for the answer, which a memory or disk alarm holds back. */
const FIRST_ANSWER = 3_000;

/** The interval while a subscription is missing, or the broker could not be asked. */
const RECHECK_INTERVAL = 5_000;

/** Tells a bus that may create nothing which of its endpoints' subscriptions were never made. */
export class SubscriptionCheck {
  readonly #layout: Layout;
  readonly #context: DriverContext;
  readonly #connection: BrokerConnection;
  /** The endpoints whose check has not ended. */
  readonly #checking = new Set<string>();
  readonly #problems = new Map<string, string>();
  readonly #closed = new AbortController();

  /** The check publishes on `connection`. */
  constructor(layout: Layout, context: DriverContext, connection: BrokerConnection) {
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
    let missing: string[] = [];
    try {
      missing = await this.#connection.use("check the subscriptions", this.#closed.signal, (session) =>
        session.aside((side) => this.#missing(side, endpoint)),
      );
    } catch (error) {
      // A topology that an earlier version applied has no `RECORDS`, and a user may have no right to write to it.
      if (!isPermanent(error)) return false;
    }
    if (missing.length > 0) this.#problems.set(endpoint.name, problemOf(endpoint.name, missing));
    else if (!this.#problems.delete(endpoint.name)) return true;
    this.#context.misconfigured([...this.#problems.values()]);
    return missing.length === 0;
  }

  async #missing(side: SideChannels, endpoint: EndpointTopology): Promise<string[]> {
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
    return subscriptions.filter((_, index) => !recorded[index]).map(({ label }) => label);
  }
}

function problemOf(endpoint: string, missing: readonly string[]): string {
  return (
    `Endpoint "${endpoint}" is not subscribed to ${missing.join(", ")}, so what is published does not reach it. ` +
    "Run applyTopology with this endpoint, or import its definitions again"
  );
}
