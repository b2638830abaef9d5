import { randomUUID } from "node:crypto";
import { TransportError, type Clock } from "@ackord/core";
import type { BrokerEntity, Receiver, ReceiverListener, Replies } from "@ackord/core/adapter";
import { GAVE_UP, within } from "@ackord/core/internal";
import type { BrokerConnection, Session } from "../connection/broker-connection.js";
import { ACCESS_REFUSED, NOT_FOUND, codeOf } from "../connection/broker-errors.js";
import { openChannel, withChannel } from "../connection/channels.js";
import { QueueReceiver } from "../receive/queue-receiver.js";
import { started } from "../receive/started.js";

const PREFIX = "ackord.reply.";

/** A reply queue outlasts a reconnect and a restart of the broker, and is deleted two minutes after its process ends. */
const ARGUMENTS = { "x-queue-type": "classic", "x-expires": 120_000 };

const PREFETCH = 1_000;

const NODE_DOWN_AFTER = 3_000;

/** How long a close waits for the queue's deletion. After that, it is left to expire. */
const DELETE_LIMIT = 3_000;

/** For `describeTopology`. It is not in the definitions, since each bus creates its own. */
export const REPLY_QUEUES: BrokerEntity = {
  kind: "temporary-queue",
  name: `${PREFIX}<id>`,
  properties: { durable: true, arguments: ARGUMENTS },
};

/** The queue at which one bus gets its replies. It is created also with `topology: "existing"`. */
export class ReplyQueue implements Replies {
  address: string = PREFIX + randomUUID();

  readonly #connection: BrokerConnection;
  readonly #clock: Clock;
  /** Each consumer outranks the last, whose dead connection the broker may not have noticed yet. */
  #consumers = 0;

  constructor(connection: BrokerConnection, clock: Clock) {
    this.#connection = connection;
    this.#clock = clock;
  }

  open(listener: ReceiverListener, signal: AbortSignal): Promise<Receiver> {
    const open = async (session: Session): Promise<Receiver> => {
      await this.#provide(session);
      const queue = { name: this.address, custody: "holds", counts: false } as const;
      const receiver = new QueueReceiver(await openChannel(session.model), queue, listener, this.#clock);
      return started(this.#clock, receiver, receiver.start(PREFETCH, this.#consumers++), signal);
    };
    return this.#connection.use("open a queue for replies", signal, open, (late) => late.close());
  }

  async delete(force: AbortSignal): Promise<void> {
    const model = this.#connection.current;
    if (!model || this.#consumers === 0) return;
    const deleted = withChannel(model, (channel) => channel.deleteQueue(this.address));
    await within(this.#clock, DELETE_LIMIT, deleted, force).catch(() => {});
  }

  /**
   * If the queue's node is down, the broker refuses or says nothing. Later requests must not wait for that node, and
   * the replies to earlier ones cannot be stored, so a new queue takes its place.
   */
  async #provide(session: Session): Promise<void> {
    const patience = this.#consumers > 0 ? NODE_DOWN_AFTER : Infinity;
    try {
      if ((await within(this.#clock, patience, declare(session, this.address))) !== GAVE_UP) return;
    } catch (error) {
      if (codeOf(error) !== NOT_FOUND) throw error;
    }
    const address = PREFIX + randomUUID();
    await declare(session, address);
    this.address = address;
  }
}

async function declare({ model }: Session, queue: string): Promise<void> {
  try {
    await withChannel(model, (channel) => channel.assertQueue(queue, { arguments: ARGUMENTS }));
  } catch (cause) {
    if (codeOf(cause) !== ACCESS_REFUSED) throw cause;
    throw new TransportError(
      String.raw`A request needs a queue for its reply, which this user may not create. Grant it configure and read on ^ackord\.reply\.`,
      { permanent: true, cause },
    );
  }
}
