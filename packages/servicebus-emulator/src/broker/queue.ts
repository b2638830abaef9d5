import { BrokerError } from "../broker-error.js";
import { withApplicationProperties } from "./content.js";
import { deadLetterReason } from "./dead-letter-reason.js";
import { Entity } from "./entity.js";
import { MessageStore } from "./message-store.js";
import { SessionStore } from "./session-store.js";
import type { Settings } from "./settings.js";
import type { Arrival, StoredMessage } from "./stored-message.js";

type Reason = ReturnType<typeof deadLetterReason>;

const MAX_HOPS = 4;
const NO_SESSION = deadLetterReason(
  "Session id is null.",
  "Session enabled entity doesn't allow a message whose session identifier is null.",
);

/** An entity that can be received from, and that can forward. */
export class Queue extends Entity {
  readonly kind: "Queue" | "Subscription" = "Queue";
  readonly messages: MessageStore = new (this.settings.RequiresSession ? SessionStore : MessageStore)(
    this,
    (message) => this.#deadLetter(message, 0),
  );
  readonly deadLetters: MessageStore = new MessageStore(this);
  /** Always empty: only a transaction could fill it. */
  readonly transferDeadLetters: MessageStore = new MessageStore(this);

  /** Forwarding counts as receiving. */
  override get inUse(): boolean {
    return super.inUse || this.settings.ForwardTo !== undefined;
  }

  /** Why nobody may receive from `store` just now, if that is so. */
  refusalToReceive(store: MessageStore): BrokerError | undefined {
    const { Status, ForwardTo, ForwardDeadLetteredMessagesTo } = this.settings;
    if (Status === "Disabled" || Status === "ReceiveDisabled") return BrokerError.disabled(this.path);
    if (store === this.messages ? !ForwardTo : !ForwardDeadLetteredMessagesTo) return undefined;
    return new BrokerError(
      "not-allowed",
      "Cannot create a message receiver on an entity with auto-forwarding enabled.",
    );
  }

  /** Throws if the entity has too many. Returns what to call when the receiver ends. */
  admitReceiver(): () => void {
    const limit = this.surroundings.tier.receiversPerEntity;
    if (this.usage.receivers >= limit) {
      throw new BrokerError("busy", `The entity '${this.path}' allows ${limit} concurrent receivers.`);
    }
    this.usage.receivers++;
    this.accessedAt = this.timetable.now();
    this.touch();
    return () => {
      this.usage.receivers--;
      this.touch();
    };
  }

  endLocks(action: "abandon" | "release"): void {
    this.messages.endLocks(action);
    this.deadLetters.endLocks(action);
  }

  /** As on Azure, an edit costs the entity its locks. */
  override update(settings: Settings): void {
    super.update(settings);
    for (const store of [this.messages, this.deadLetters]) {
      const refusal = this.refusalToReceive(store);
      if (refusal) store.detachConsumers(refusal);
    }
    this.endLocks("release");
    if (settings.ForwardDeadLetteredMessagesTo) {
      for (const message of this.deadLetters.takeAvailable()) this.#deadLetter(message, 0);
    }
    if (settings.ForwardTo) for (const message of this.messages.takeAvailable()) this.#place(message, 0);
  }

  override destroy(): void {
    this.deadLetters.clear();
    super.destroy();
  }

  protected route(arrival: Arrival, sequenceNumber: number): void {
    this.#place(this.stamp(arrival, sequenceNumber), arrival.hops);
  }

  /** Dead-letters a message that is in no store yet. */
  protected refuse(message: StoredMessage, reason: Reason, hops: number): void {
    message.content = withApplicationProperties(message.content, reason);
    this.#deadLetter(message, hops);
  }

  #place(message: StoredMessage, hops: number): void {
    const { ForwardTo } = this.settings;
    let failure: Reason | undefined;
    if (ForwardTo) failure = this.#forward(ForwardTo, message, hops, message.deadLetterSource);
    else if (this.lacksSession(message.content)) failure = NO_SESSION;
    else this.messages.add(message);
    if (failure) this.refuse(message, failure, hops);
  }

  /** A dead letter that cannot be forwarded stays here. */
  #deadLetter(message: StoredMessage, hops: number): void {
    const target = this.settings.ForwardDeadLetteredMessagesTo;
    if (target && !this.#forward(target, message, hops, this.path)) return;
    message.state = "active";
    this.deadLetters.add(message);
  }

  /** Returns the reason if it fails. */
  #forward(
    target: string,
    { content, enqueueSequenceNumber, sequenceNumber }: StoredMessage,
    hops: number,
    deadLetterSource: string | undefined,
  ): Reason | undefined {
    if (hops >= MAX_HOPS) {
      const description = `The maximum number of allowed hops when forwarding, ${MAX_HOPS}, has been exceeded.`;
      return deadLetterReason("MaxTransferHopCountExceeded", description);
    }
    try {
      const destination = this.surroundings.destination(target);
      if (destination.lacksSession(content)) return NO_SESSION;
      destination.acceptForwarded({
        content,
        hops: hops + 1,
        enqueueSequenceNumber: enqueueSequenceNumber ?? sequenceNumber,
        deadLetterSource,
      });
      return undefined;
    } catch (error) {
      return deadLetterReason("ForwardingFailed", BrokerError.from(error).message);
    }
  }
}
