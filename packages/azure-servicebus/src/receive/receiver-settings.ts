import type { Receiver } from "@ackord/core/adapter";
import type { TimeLimit } from "@ackord/core/internal";
import type { ServiceBusReceivedMessage, ServiceBusReceiverOptions } from "@azure/service-bus";
import type { ReceivingClient, Source } from "../entity.js";
import type { ReceiveMode } from "../options.js";
import type { Lease } from "../sdk/connection-pool.js";

/** How to receive, and in what form to hand messages on. */
export interface ReceiverSettings<Message> {
  readonly receiveMode: ReceiveMode;
  readonly maxLockRenewal: number;
  readonly limit: TimeLimit;
  readonly decoding: Pick<ServiceBusReceiverOptions, "skipParsingBodyAsJson" | "skipConvertingDate">;
  readonly convert: (message: ServiceBusReceivedMessage) => Message;
  /** Sees each message that comes with a lock of its own. */
  readonly onLocked?: (message: ServiceBusReceivedMessage) => void;
}

/** What to receive from. */
export interface ReceiverTarget {
  readonly client: ReceivingClient;
  readonly sources: readonly Source[];
  /** Set when the sources require sessions. */
  readonly sessions?:
    | {
        /** Whether to fetch a session's next messages while one runs, even with no prefetch. */
        readonly readsAhead: boolean;
        /** Sentences that say what to do about a source without sessions. */
        readonly remedy: string;
      }
    | undefined;
  /** Missing when the client is the user's own. */
  readonly lease?: Lease;
  /** Called as each link opens. */
  readonly progress?: (() => void) | undefined;
}

/** A way of receiving, for `ReceiverFactory` to open and close. */
export interface Intake extends Pick<Receiver, "stop" | "ordered"> {
  /** One for each source. `close` is called even if `open` fails, and never fails. */
  readonly links: readonly {
    readonly source: Source;
    open(signal: AbortSignal): Promise<void>;
    close(force: AbortSignal | undefined): Promise<void>;
  }[];
  /** Every link is open. */
  start(): void;
  /** The links are about to close. */
  end(): void;
}

export function receiverOptions({
  decoding,
  receiveMode,
}: Pick<ReceiverSettings<unknown>, "decoding" | "receiveMode">): ServiceBusReceiverOptions {
  return {
    ...decoding,
    receiveMode: receiveMode === "receive-only" ? "peekLock" : "receiveAndDelete",
    // The SDK's renewal goes by message id, so settling one message would stop it for another with the same id.
    maxAutoLockRenewalDurationInMs: 0,
  };
}
