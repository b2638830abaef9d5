import { randomUUID } from "node:crypto";
import type {
  Bus,
  BusEvents,
  BusHealth,
  CloseOptions,
  EndpointControl,
  EndpointStatus,
  FailedMessages,
  InFlightMessage,
  Listener,
  MessageType,
  Outbox,
  OutboxBus,
  PublishOptions,
  PublishResult,
  RequestOptions,
  RequestType,
  Saga,
  SagaInstances,
} from "@ackord/core";
import type { Reporter } from "@ackord/core/internal";
import { BusProcess } from "./bus-process.js";
import { outsideHandlers } from "./handler-run.js";
import type { HandlerWatch } from "./handler-watch.js";
import type { StoreWatch } from "./store-watch.js";

/** A bus that outlives its process. A handler's calls go to its own process, and the test's to the one that is up. */
export class RestartableBus implements OutboxBus<unknown> {
  readonly #reporter: Reporter;
  readonly #handlers: HandlerWatch;
  readonly #stores: StoreWatch;
  readonly #connect: (process: BusProcess) => Promise<Bus>;
  readonly #testsSendIds = new Set<string>();
  #process = new BusProcess();
  #restarting: Promise<void> | undefined;

  constructor(
    reporter: Reporter,
    handlers: HandlerWatch,
    stores: StoreWatch,
    connect: (process: BusProcess) => Promise<Bus>,
  ) {
    this.#reporter = reporter;
    this.#handlers = handlers;
    this.#stores = stores;
    this.#connect = connect;
  }

  async start(): Promise<void> {
    const process = new BusProcess();
    process.bus = await this.#connect(process);
    this.#process = process;
  }

  /** The transport must have cut the process off. */
  restart(): Promise<void> {
    return (this.#restarting ??= this.#replaceProcess().finally(() => (this.#restarting = undefined)));
  }

  get isRestarting(): boolean {
    return this.#restarting !== undefined;
  }

  /** Whether the test, and not a handler, is waiting for this send. */
  isTests(sendId: string): boolean {
    return this.#testsSendIds.has(sendId);
  }

  publish<Input, Context>(
    type: MessageType<Input, unknown>,
    payload: Input,
    options?: PublishOptions<Context>,
  ): Promise<PublishResult<Context>> {
    return this.#submit(options, (bus, all) => bus.publish(type, payload, all));
  }

  send<Input, Context>(
    endpoint: string,
    type: MessageType<Input, unknown>,
    payload: Input,
    options?: PublishOptions<Context>,
  ): Promise<PublishResult<Context>> {
    return this.#submit(options, (bus, all) => bus.send(endpoint, type, payload, all));
  }

  request<Input, Reply>(
    endpoint: string,
    type: RequestType<Input, unknown, unknown, Reply>,
    payload: Input,
    options?: RequestOptions,
  ): Promise<Reply> {
    const ask = (): Promise<Reply> =>
      this.#submit(options, (bus, all) => bus.request(endpoint, type, payload, all));
    return this.#handlers.wait(ask);
  }

  /** The test does not crash with the process, so a transaction of its own that a crash undoes is made again. */
  async transaction<Result>(
    work: (tx: unknown, outbox: Outbox) => Result | Promise<Result>,
  ): Promise<Result> {
    const caller = this.#handlers.caller;
    for (;;) {
      while (this.#restarting) await this.#restarting;
      const { bus, crashed } = caller?.process ?? this.#process;
      let done: { readonly tx: unknown; readonly result: Result } | undefined;
      try {
        return await (bus as OutboxBus<unknown>).transaction(async (tx, outbox) => {
          done = { tx, result: await work(tx, outbox) };
          return done.result;
        });
      } catch (error) {
        if (caller || !crashed.aborted) throw error;
        if (done && (await this.#stores.hasCommitted(done.tx))) return done.result;
      }
    }
  }

  outbox(tx: unknown): Outbox {
    // A restart may need the connection that `tx` holds, so this does not wait for one.
    const open = (): Outbox =>
      ((this.#handlers.caller?.process ?? this.#process).bus as OutboxBus<unknown>).outbox(tx);
    open();
    return {
      publish: (...call) => open().publish(...call),
      send: (...call) => open().send(...call),
      cancel: (timer) => open().cancel(timer),
    };
  }

  saga<State, Context>(saga: Saga<State, Context>): SagaInstances<State> {
    // This refuses anything else now, as a bus does.
    this.#process.bus.saga(saga);
    const instances = async (): Promise<SagaInstances<State>> => {
      while (this.#restarting) await this.#restarting;
      return this.#process.bus.saga(saga);
    };
    return {
      get: async (key) => (await instances()).get(key),
      fire: async (...call) => (await instances()).fire(...call),
      set: async (...call) => (await instances()).set(...call),
      complete: async (...call) => (await instances()).complete(...call),
      delete: async (...call) => (await instances()).delete(...call),
      async *browse(filter) {
        yield* (await instances()).browse(filter);
      },
    };
  }

  failed(endpoint: string): FailedMessages {
    // This refuses a bad name now, as a bus does.
    this.#process.bus.failed(endpoint);
    const open = async (): Promise<FailedMessages> => (await this.#whenUp()).failed(endpoint);
    return {
      async *browse(filter) {
        yield* (await open()).browse(filter);
      },
      list: async (filter) => (await open()).list(filter),
      open: async (message) => (await open()).open(message),
      summary: async (filter) => (await open()).summary(filter),
      replay: async (filter, options) => (await open()).replay(filter, options),
      discard: async (filter, options) => (await open()).discard(filter, options),
    };
  }

  async status(endpoints?: readonly string[]): Promise<EndpointStatus[]> {
    return (await this.#whenUp()).status(endpoints);
  }

  endpoint(name: string): EndpointControl {
    this.#process.bus.endpoint(name);
    const control = (change: (control: EndpointControl) => void): void => {
      change(this.#process.bus.endpoint(name));
      void this.#restarting?.then(() => change(this.#process.bus.endpoint(name)));
    };
    return {
      pause: () => control((each) => each.pause()),
      resume: () => control((each) => each.resume()),
      skip: async (key) => (await this.#whenUp()).endpoint(name).skip(key),
      setConcurrency: (value) => control((each) => each.setConcurrency(value)),
    };
  }

  health(): BusHealth {
    return this.#process.bus.health();
  }

  inFlight(): InFlightMessage[] {
    return this.#process.bus.inFlight();
  }

  on<Name extends keyof BusEvents>(name: Name, listener: Listener<Name>): () => void {
    return this.#reporter.on(name, listener);
  }

  async drain(options?: CloseOptions): Promise<void> {
    await (await this.#whenUp()).drain(options);
  }

  async close(options?: CloseOptions): Promise<void> {
    while (this.#restarting) await this.#restarting;
    await this.#process.bus.close(options);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #replaceProcess(): Promise<void> {
    this.#process.crash();
    await this.#process.bury();
    await this.start();
  }

  async #whenUp(): Promise<Bus> {
    const caller = this.#handlers.caller;
    while (this.#restarting) await this.#restarting;
    return (caller?.process ?? this.#process).bus;
  }

  /** The test does not crash with the process, so a call of its own that a crash cuts short is made again. */
  async #submit<Options extends { readonly sendId?: string }, Result>(
    options: Options | undefined,
    submit: (bus: Bus, options?: Options) => Promise<Result>,
  ): Promise<Result> {
    const caller = this.#handlers.caller;
    if (caller) return outsideHandlers(() => submit(caller.process.bus, options));
    const sendId = options?.sendId ?? randomUUID();
    this.#testsSendIds.add(sendId);
    try {
      for (;;) {
        while (this.#restarting) await this.#restarting;
        const { bus, crashed } = this.#process;
        try {
          return await submit(bus, { ...options, sendId } as Options);
        } catch (error) {
          if (!crashed.aborted) throw error;
        }
      }
    } finally {
      this.#testsSendIds.delete(sendId);
    }
  }
}
