import { answerWithin, sleep } from "@ackord/core/internal";
import type { TimeLimit } from "@ackord/core/internal";
import type { ServiceBusReceiver } from "@azure/service-bus";
import Long from "long";
import pLimit from "p-limit";
import { sequenceOf } from "../parked/sequence-set.js";
import type { SequenceNumber } from "../parked/sequence-set.js";
import type { SessionSource } from "../sdk/session-source.js";
import { holdSession } from "../sessions/accept-session.js";

/** The queue that all callers' replies share. */
export interface ReplyQueue {
  readonly peeker: ServiceBusReceiver;
  readonly source: SessionSource;
  readonly limit: TimeLimit;
}

const EVERY = 60_000;
const PAGE = 250;
const SESSIONS_AT_ONCE = 32;
/** Time for the broker to notice a listener. */
const LISTEN_FOR = 1000;

/**
 * Service Bus expires a session's messages only while it has a listener, so the replies to a caller that has gone would
 * stay for ever. Until `ended`, this listens for a moment to each session that has an expired message. It settles
 * nothing, so the broker alone decides what is dropped. Never rejects.
 */
export async function clearExpiredReplies(queue: ReplyQueue, ended: AbortSignal): Promise<void> {
  while (!ended.aborted) {
    // What a failed round leaves, the next one finds.
    await clearOnce(queue, ended).catch(() => {});
    await sleep(queue.limit.clock, EVERY, ended);
  }
}

async function clearOnce({ peeker, source, limit }: ReplyQueue, signal: AbortSignal): Promise<void> {
  const listen = async (session: string): Promise<void> => {
    const link = await holdSession(source, session, limit, signal);
    link.grant(1);
    await sleep(limit.clock, LISTEN_FOR, signal);
    link.close();
  };
  const inTurn = pLimit(SESSIONS_AT_ONCE);
  for (let fromSequenceNumber: SequenceNumber = Long.ZERO; ;) {
    const peek = (abortSignal: AbortSignal): ReturnType<typeof peeker.peekMessages> =>
      peeker.peekMessages(PAGE, { abortSignal, fromSequenceNumber });
    const page = await answerWithin(limit, peek, { signal });
    const expired = page.filter(({ expiresAtUtc }) => Number(expiresAtUtc) <= limit.clock.now());
    // The oldest come first, so later pages have nothing that has expired either.
    if (expired.length === 0) return;
    const sessions = new Set(expired.flatMap(({ sessionId }) => sessionId ?? []));
    // A session is refused while its owner, or another bus that is clearing, holds it.
    await Promise.allSettled([...sessions].map((session) => inTurn(listen, session)));
    fromSequenceNumber = sequenceOf(page.at(-1)!).add(1);
  }
}
