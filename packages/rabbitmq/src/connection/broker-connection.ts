import { TransportError, type Clock } from "@ackord/core";
import { connect, type ChannelModel } from "amqplib";
import type { Settings } from "../rabbitmq-options.js";
import { answerWithin, unlessAborted } from "../waiting.js";
import { wireOf } from "./amqplib-internals.js";
import type { BrokerAddress } from "./broker-address.js";
import { codeOf, reasonOf } from "./broker-errors.js";
import { gatherWrites } from "./fast-writes.js";

const DEFAULT_HEARTBEAT_SECONDS = 15;
const TLS_FAILURE = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|^ERR_O?SSL_/;

/** A connection that opens when it is asked for, and again when it is asked for after a loss. */
export class BrokerConnection {
  readonly #settings: Settings;
  readonly #clock: Clock;
  readonly #purpose: string;
  #state:
    | { readonly name: "down" | "closed" }
    | { readonly name: "opening"; readonly opened: Promise<ChannelModel> }
    | { readonly name: "open"; readonly model: ChannelModel } = { name: "down" };
  /** amqplib leaves a silent socket open after a missed heartbeat or a close. Aborting this destroys it. */
  #socket: AbortController | undefined;
  #turn = 0;

  constructor(settings: Settings, clock: Clock, purpose: string) {
    this.#settings = settings;
    this.#clock = clock;
    this.#purpose = purpose;
  }

  /** Gives the open connection, or tries each URL once. Concurrent callers share that try. */
  async get(): Promise<ChannelModel> {
    if (this.#state.name === "open") return this.#state.model;
    if (this.#state.name === "opening") return this.#state.opened;
    if (this.#state.name === "closed")
      throw new TransportError("The transport is closed", { permanent: true });
    const opened = Promise.resolve().then(() => this.#open());
    this.#state = { name: "opening", opened };
    return opened;
  }

  async close(force: AbortSignal): Promise<void> {
    const state = this.#state;
    this.#state = { name: "closed" };
    if (state.name === "open") await unlessAborted(state.model.close(), force).catch(() => {});
    this.#socket?.abort();
  }

  async #open(): Promise<ChannelModel> {
    const addresses = this.#settings.url;
    const failures: Failure[] = [];
    while (failures.length < addresses.length && this.#state.name === "opening") {
      const address = addresses[this.#turn++ % addresses.length]!;
      const socket = new AbortController();
      this.#socket = socket;
      try {
        return await answerWithin(
          this.#clock,
          this.#settings.handshakeTimeout,
          this.#connect(address, socket),
        );
      } catch (error) {
        socket.abort();
        failures.push(explain(address, error));
      }
    }
    if (this.#state.name === "opening") this.#state = { name: "down" };
    throw new TransportError(`Could not connect to RabbitMQ ${failures.map(({ text }) => text).join("; ")}`, {
      permanent: failures.some(({ permanent }) => permanent),
    });
  }

  async #connect(
    { tuning, vhost, ...address }: BrokerAddress,
    socket: AbortController,
  ): Promise<ChannelModel> {
    const { tls, heartbeat } = this.#settings;
    const target = {
      heartbeat: DEFAULT_HEARTBEAT_SECONDS,
      ...address,
      ...tuning,
      vhost: encodeURIComponent(vhost),
    };
    if (heartbeat !== undefined) target.heartbeat = Math.ceil(heartbeat / 1000);
    const options = {
      ...tls,
      noDelay: true,
      signal: socket.signal,
      clientProperties: { connection_name: `ackord ${this.#purpose}` },
    };
    const model = await connect(target, options);
    // The channels report the loss, with this error as its cause.
    model.on("error", () => {});
    const { stream } = wireOf(model);
    if (!stream.writable) throw new Error("the connection closed as it opened");
    model.once("close", () => {
      if (this.#state.name === "open") this.#state = { name: "down" };
      socket.abort();
    });
    gatherWrites(stream);
    this.#state = { name: "open", model };
    return model;
  }
}

interface Failure {
  readonly text: string;
  readonly permanent: boolean;
}

function explain({ hostname, port, username, vhost }: BrokerAddress, error: unknown): Failure {
  const at = `at ${hostname}:${port}`;
  const reason = reasonOf(error);
  if (reason.startsWith("ACCESS_REFUSED")) {
    return { text: `${at}: it refused the user name or password of "${username}"`, permanent: true };
  }
  // amqplib drops the broker's reason at this step of the handshake.
  if (reason.startsWith("Expected ConnectionOpenOk")) {
    const text = `${at}: the vhost "${vhost}" does not exist, or "${username}" is not allowed to open it`;
    return { text, permanent: true };
  }
  if (TLS_FAILURE.test(String(codeOf(error))))
    return { text: `${at}: TLS failed: ${reason}`, permanent: true };
  return { text: `${at}: ${reason}`, permanent: false };
}
