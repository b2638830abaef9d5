import { TransportError, type Clock } from "@ackord/core";
import { answerWithin, within } from "@ackord/core/internal";
import type { ChannelModel } from "amqplib";
import type { RabbitMqCredentials, Settings } from "../rabbitmq-options.js";
import { assertSupported, hasSocketEnded, limitsOf, tuneSocket } from "./amqplib-internals.js";
import type { BrokerAddress } from "./broker-address.js";
import { reasonOf, transportError } from "./broker-errors.js";
import { askCredentials, keepSignedIn } from "./credentials.js";
import { shakeHands } from "./handshake.js";
import { SideChannels, sideChannelsOf } from "./side-channels.js";

const DEFAULT_HANDSHAKE_TIMEOUT = 5_000;

/** An open connection, and what lasts as long as it does. */
interface Open {
  readonly name: "open";
  readonly model: ChannelModel;
  /** The side channels that tasks share, while any task uses them. */
  shared?: { readonly side: SideChannels; users: number } | undefined;
  /** Why the connection ended. */
  loss?: Error | undefined;
}

/** What a task gets from {@link BrokerConnection.use}. */
export interface Session {
  readonly model: ChannelModel;
  /** Lends the side channels that all tasks share, so that any number of them need only a few. */
  aside<Result>(this: void, work: (side: SideChannels) => Promise<Result>): Promise<Result>;
  /** Gives side channels for the caller to keep and close. */
  ownSideChannels(): SideChannels;
}

/** A connection that opens when it is asked for, and again when it is asked for after a loss. */
export class BrokerConnection {
  readonly #settings: Settings;
  readonly #clock: Clock;
  readonly #purpose: string;
  #state:
    | { readonly name: "down" | "closed" }
    | { readonly name: "opening"; readonly opened: Promise<Open> }
    | Open = { name: "down" };
  /** amqplib leaves a silent socket open after a missed heartbeat or a close. Aborting this destroys it. */
  #socket: AbortController | undefined;
  #turn = 0;
  /** Set once the broker has closed a connection over its limit on a user's channels, which it does not announce. */
  #metChannelLimit = false;

  constructor(settings: Settings, clock: Clock, purpose: string) {
    this.#settings = settings;
    this.#clock = clock;
    this.#purpose = purpose;
  }

  /** The connection, if it is open now. */
  get current(): ChannelModel | undefined {
    return this.#state.name === "open" ? this.#state.model : undefined;
  }

  /** Whether the broker has ever closed it for opening more channels than its user may have. */
  get hasMetChannelLimit(): boolean {
    return this.#metChannelLimit;
  }

  /**
   * Does `work` on the open connection, after trying each URL once if there is none. A failure becomes a
   * `TransportError` about `task`, a phrase such as `read the queue "billing"`.
   */
  use<Result>(
    task: string,
    signal: AbortSignal,
    work: (session: Session) => Promise<Result>,
    discard?: (late: Result) => unknown,
  ): Promise<Result> {
    const attempt = async (): Promise<Result> => {
      const open = await this.#get();
      signal.throwIfAborted();
      try {
        return await work({
          model: open.model,
          aside: (sideWork) => this.#aside(open, sideWork),
          ownSideChannels: () => this.#sideChannels(open),
        });
      } catch (error) {
        throw transportError(task, open.loss ?? namingChannelMax(error, open.model));
      }
    };
    return answerWithin({ clock: this.#clock, timeout: Infinity }, attempt, { signal, discard });
  }

  /** Destroys the socket if the broker has not agreed by the time that `force` aborts or `timeout` has passed. */
  async close(force: AbortSignal, timeout: number = Infinity): Promise<void> {
    const state = this.#state;
    this.#state = { name: "closed" };
    if (state.name === "open") await within(this.#clock, timeout, state.model.close(), force).catch(() => {});
    this.#socket?.abort();
  }

  /** Gives the open connection, or opens one. Concurrent callers share one try. */
  async #get(): Promise<Open> {
    if (this.#state.name === "open") return this.#state;
    if (this.#state.name === "opening") return this.#state.opened;
    if (this.#state.name === "closed")
      throw new TransportError("The transport is closed", { permanent: true });
    const opened = Promise.resolve()
      .then(() => this.#open())
      .finally(() => {
        if (this.#state.name === "opening") this.#state = { name: "down" };
      });
    this.#state = { name: "opening", opened };
    return opened;
  }

  async #open(): Promise<Open> {
    const { url: addresses, credentials, handshakeTimeout } = this.#settings;
    const clock = this.#clock;
    const failures: string[] = [];
    let permanent = false;
    while (failures.length < addresses.length && this.#state.name === "opening") {
      const address = addresses[this.#turn++ % addresses.length]!;
      const socket = new AbortController();
      this.#socket = socket;
      const login = credentials && (await askCredentials(credentials, clock, socket.signal));
      const timeout = handshakeTimeout ?? (address.connectionTimeout || DEFAULT_HANDSHAKE_TIMEOUT);
      const timedOut = (): Error =>
        new Error(
          `no answer within ${timeout} ms, which is handshakeTimeout or the URL's connection_timeout`,
        );
      try {
        return await answerWithin({ clock, timeout, timedOut }, () => this.#connect(address, login, socket));
      } catch (error) {
        socket.abort();
        failures.push(`at ${address.hostname}:${address.port}: ${reasonOf(error)}`);
        permanent ||= error instanceof TransportError && error.permanent;
      }
    }
    throw new TransportError(`Could not connect to RabbitMQ ${failures.join("; ")}`, { permanent });
  }

  async #connect(
    address: BrokerAddress,
    login: RabbitMqCredentials | undefined,
    socket: AbortController,
  ): Promise<Open> {
    const settings = this.#settings;
    const { signal } = socket;
    const model = await shakeHands({ settings, address, login, name: `ackord ${this.#purpose}`, signal });
    assertSupported(model);
    if (signal.aborted || hasSocketEnded(model)) throw new Error("the connection closed as it opened");
    const open: Open = { name: "open", model };
    model.once("close", (cause?: Error) => {
      // Requests that were under way learn only that their channel has ended.
      open.loss = cause;
      if (cause && /number of channels/.test(reasonOf(cause))) this.#metChannelLimit = true;
      if (this.#state === open) this.#state = { name: "down" };
      socket.abort();
    });
    tuneSocket(model);
    if (login && settings.credentials)
      void keepSignedIn(model, login, settings.credentials, this.#clock, signal);
    return (this.#state = open);
  }

  async #aside<Result>(open: Open, work: (side: SideChannels) => Promise<Result>): Promise<Result> {
    const shared = (open.shared ??= { side: this.#sideChannels(open), users: 0 });
    shared.users++;
    try {
      return await work(shared.side);
    } finally {
      if (--shared.users === 0) {
        open.shared = undefined;
        await shared.side.close();
      }
    }
  }

  #sideChannels({ model }: Open): SideChannels {
    return new SideChannels(
      model,
      this.#clock,
      this.#metChannelLimit ? 1 : sideChannelsOf(limitsOf(model).channelMax),
    );
  }
}

function namingChannelMax(error: unknown, model: ChannelModel): unknown {
  if (!reasonOf(error).startsWith("No channels left")) return error;
  const { channelMax } = limitsOf(model);
  return new Error(
    `all ${channelMax} channels that channel_max allows are in use, and each endpoint needs one, as does each partition`,
  );
}
