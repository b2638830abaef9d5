import { TransportError } from "@ackord/core";

/**
 * A broker that does nothing until the test says so, written against the public seam alone. With `auto` it
 * stores and confirms by itself, and it always delivers by itself unless `autoDeliver` is off.
 */
export class ScriptedBroker {
  auto = true;
  autoDeliver = true;
  isDown = false;
  losesAcks = false;
  custody = "dead-letters";
  /** Gives a failure for a message that the broker refuses. */
  refuse = (_message) => undefined;
  check = (_message) => undefined;

  /** Everything that was ever written, and what of it was stored, and confirmed. */
  written = [];
  stored = [];
  confirmed = [];
  onWrite = () => {};
  /** Writes on the current link that have no answer yet. */
  unanswered = [];
  ready = [];
  /** `{ entry, delivery, link }` for each unsettled delivery. */
  unsettled = [];
  settlements = [];
  onSettle = (_entry, _settlement) => {};
  receiverOpens = 0;
  sender;
  receivers = new Set();

  name = "scripted";
  describe = () => ({ transport: "scripted", entities: [] });
  createDriver = () => ({
    system: "scripted",
    features: {},
    check: (message) => this.check(message),
    declare: async () => {},
    openSender: (listener) => this.openSender(listener),
    openReceiver: (_endpoint, flow, listener) => this.#openReceiver(flow, listener),
    openParked: () => Promise.reject(new Error("This broker has no error queues")),
    close: async () => {},
  });

  get parked() {
    return this.stored.filter((message) => message.route === "park");
  }

  async openSender(listener) {
    this.#assertUp();
    this.sender = listener;
    return {
      send: (attempt) => {
        if (!attempt.begin()) return;
        this.written.push(attempt.message);
        this.unanswered.push({ attempt, at: this.written.length - 1, isStored: false });
        this.onWrite();
        if (this.auto) setImmediate(() => this.answerAll());
      },
      close: async () => {},
    };
  }

  /** Stores a write without answering it. */
  store(index = 0) {
    const write = this.unanswered[index];
    if (!write || write.isStored) return;
    write.isStored = true;
    const message = this.written[write.at];
    this.stored.push(message);
    if (message.route !== "park" && message.destination === "work") this.put(message);
  }

  answer(index = 0, failure) {
    const write = this.unanswered[index];
    if (!write) return;
    const refusal = write.isStored ? undefined : (failure ?? this.refuse(this.written[write.at]));
    if (!refusal) this.store(index);
    this.unanswered.splice(index, 1);
    if (refusal) return write.attempt.fail(refusal);
    this.confirmed.push(this.written[write.at]);
    write.attempt.confirm();
  }

  answerAll() {
    while (this.unanswered.length > 0) this.answer();
  }

  cutSender(refusal) {
    this.unanswered = [];
    this.sender?.lost(new TransportError("cut", { retryAfter: 0 }), refusal);
  }

  /** Puts a message in the one queue, as any producer might. */
  put(
    { body = Buffer.from("{}"), id, sendId, type, contentType, routingKey, headers = {}, ...rest },
    state = {},
  ) {
    const { contentEncoding } = rest.original ?? rest;
    const message = {
      body,
      id,
      sendId,
      type,
      contentType,
      contentEncoding,
      routingKey,
      headers,
      native: undefined,
    };
    this.ready.push({ message, deliveries: 0, ...state });
    this.#deliverSoon();
  }

  deliver() {
    const link = [...this.receivers].find(
      (each) => this.unsettled.filter((held) => held.link === each).length < each.prefetch,
    );
    const entry = link && this.ready.shift();
    if (!entry) return false;
    const held = { entry, link };
    held.delivery = {
      message: entry.message,
      identity: entry.identity,
      redelivered: entry.deliveries > 0,
      deliveryCount: ++entry.deliveries,
      custody: this.custody,
      settle: (settlement) => this.#settle(held, settlement),
    };
    this.unsettled.push(held);
    link.listener.deliver(held.delivery);
    return true;
  }

  expireLock(index = 0) {
    const held = this.unsettled[index];
    if (!held) return;
    this.#giveBack(held);
    held.link.listener.leaseLost(held.delivery, new Error("lock expired"));
  }

  cutReceivers() {
    for (const link of this.receivers) {
      this.#closeReceiver(link);
      link.listener.lost(new TransportError("cut", { retryAfter: this.isDown ? undefined : 0 }));
    }
  }

  async #openReceiver(flow, listener) {
    this.receiverOpens++;
    this.#assertUp();
    const link = { listener, prefetch: flow.prefetch ?? flow.concurrency * 2 };
    this.receivers.add(link);
    this.#deliverSoon();
    return {
      stop: async () => void this.receivers.delete(link),
      close: async () => this.#closeReceiver(link),
    };
  }

  #closeReceiver(link) {
    this.receivers.delete(link);
    for (const held of this.unsettled.filter((each) => each.link === link)) this.#giveBack(held);
  }

  #settle(held, settlement) {
    if (held.wasSettled) this.settledTwice = true;
    held.wasSettled = true;
    this.onSettle(held.entry, settlement);
    if (!this.unsettled.includes(held)) throw new Error("lock lost");
    if (this.losesAcks) return;
    this.settlements.push(settlement.kind);
    if (settlement.kind === "release") return this.#giveBack(held);
    this.unsettled.splice(this.unsettled.indexOf(held), 1);
    this.#deliverSoon();
  }

  #giveBack(held) {
    this.unsettled.splice(this.unsettled.indexOf(held), 1);
    this.ready.push(held.entry);
    this.#deliverSoon();
  }

  #deliverSoon() {
    setImmediate(() => {
      while (this.autoDeliver && this.deliver());
    });
  }

  #assertUp() {
    if (this.isDown) throw new TransportError("connection refused");
  }
}
