import { setMaxListeners } from "node:events";
import type { ReceiverListener, Settlement } from "@ackord/core/adapter";
import type { TimeLimit } from "@ackord/core/internal";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import { createReceiver } from "../entity.js";
import type { ReceivingClient, Source } from "../entity.js";
import { Arrival, fitted } from "../receive/arrival.js";
import { LockKeeper } from "../receive/lock-keeper.js";
import { receiverOptions } from "../receive/receiver-settings.js";
import type { Intake } from "../receive/receiver-settings.js";
import type { SessionLink } from "../sdk/session-link.js";
import { SessionSource } from "../sdk/session-source.js";
import { acceptSession } from "../sessions/accept-session.js";
import { AS_SENT, toRawMessage } from "../wire-format.js";
import { clearExpiredReplies } from "./clear-expired.js";

/** One bus's session in the queue that all callers share. */
export interface ReplyTarget {
  readonly client: ReceivingClient;
  readonly queue: string;
  readonly session: string;
  readonly limit: TimeLimit;
}

/** Core completes each reply as it comes, so this only has to cover a round trip. */
const CREDIT = 256;

/** Receives replies. They are locked, not deleted, so that one which is cut off on its way comes again. */
export function replyIntake(
  { client, queue, session, limit }: ReplyTarget,
  listener: ReceiverListener,
  lost: (error: Error, source: Source) => void,
): Intake {
  const fail = (error: Error): void => lost(error, queue);
  const options = receiverOptions({ decoding: AS_SENT, receiveMode: "receive-only" });
  const receiver = createReceiver(client, queue, options);
  const source = new SessionSource(receiver, limit, fail);
  const ended = new AbortController();
  setMaxListeners(0, ended.signal);
  const keeper = new LockKeeper(limit.clock, Infinity);
  let link: SessionLink;
  let isStopped = false;

  const message = (received: ServiceBusReceivedMessage): void => {
    if (isStopped) return;
    const settle = (settlement: Settlement): Promise<void> => {
      link.grant(1);
      return link.settle(received, fitted(settlement));
    };
    const arrival = new Arrival(queue.toLowerCase(), received, toRawMessage(received), true);
    listener.deliver(Object.assign(arrival, { settle }));
  };
  const open = async (signal: AbortSignal): Promise<void> => {
    link = await acceptSession(source, session, limit, signal, { message, ended: fail });
  };
  return {
    links: [{ source: queue, open, close: (force) => source.close(force) }],
    start() {
      keeper.keep({ locked: link, renew: () => link.renew(), lose: fail });
      link.grant(CREDIT);
      void clearExpiredReplies({ peeker: receiver, source, limit }, ended.signal);
    },
    stop: async () => void (isStopped = true),
    end() {
      ended.abort();
      keeper.close();
    },
  };
}
