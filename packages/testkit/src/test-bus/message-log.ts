import { type BusEvents, ConfigurationError, type MessageType } from "@ackord/core";
import type { OutgoingMessage } from "@ackord/core/adapter";
import { namesOf, payloadOf } from "@ackord/core/internal";
import { KnownWrappings } from "./known-wrappings.js";

/** What was published, sent and handled. It asks the broker, so a send that a crash left unconfirmed counts. */
export class MessageLog {
  readonly wrappings: KnownWrappings = new KnownWrappings();
  readonly #stored = new Map<string, OutgoingMessage>();
  readonly #handled: BusEvents["handled"][] = [];

  addStored(message: OutgoingMessage): void {
    const { route, destination, type, sendId, original } = message;
    const key = `${route} ${destination} ${type} ${sendId}`;
    if (!original && !this.#stored.has(key)) this.#stored.set(key, message);
  }

  addHandled(event: BusEvents["handled"]): void {
    this.#handled.push(event);
  }

  stored<Input>(route: "publish" | "send", type: MessageType<Input, unknown>, endpoint?: string): Input[] {
    const names = namesOf(checked(type));
    return [...this.#stored.values()]
      .filter((each) => each.route === route && names.includes(each.type ?? ""))
      .filter(({ destination }) => destination === (endpoint ?? destination))
      .map((message) => payloadOf(type, this.wrappings.unwrap(message)) as Input);
  }

  handled<Output>(type: MessageType<unknown, Output>, endpoint?: string): Output[] {
    const names = namesOf(checked(type));
    return this.#handled
      .filter((each) => names.includes(each.type ?? "") && each.endpoint === (endpoint ?? each.endpoint))
      .map(({ payload }) => payload as Output);
  }
}

/** A name in place of the type would match nothing, and a test that expects nothing would pass. */
function checked(type: MessageType): MessageType {
  if (typeof type?.type === "string") return type;
  throw new ConfigurationError("The message type must come from defineMessage");
}
