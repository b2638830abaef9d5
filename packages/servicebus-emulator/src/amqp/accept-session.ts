import { BrokerError } from "../broker-error.js";
import { checkId } from "../broker/content.js";
import type { Line } from "../broker/line.js";
import type { SessionHolder, SessionLock } from "../broker/message-session.js";
import type { SessionStore } from "../broker/session-store.js";
import { numberOf, textOf, types } from "../wire/codec.js";
import { longValue, TICKS_AT_EPOCH, TICKS_PER_MILLISECOND } from "../wire/long.js";
import type { OutgoingLink } from "../wire/outgoing-link.js";
import type { Caller } from "./context.js";

export const SESSION_FILTER = "com.microsoft:session-filter";
const DEFAULT_WAIT = 65_000;

/**
 * Answers `link` once it has the session that its filter names, or else the next free one, and ties that
 * session's lock to it. Throws if the named session is taken.
 */
export function acceptSession(
  link: OutgoingLink,
  store: SessionStore,
  { connection, namespace: { timetable }, linkLoss }: Caller,
  onAccepted: (line: Line) => void,
): void {
  const filter = link.filters.get(SESSION_FILTER);
  checkId("session id", filter);
  let held: SessionLock | undefined;
  const holder: SessionHolder = {
    connection,
    detach: (error) => link.detach(error),
    granted(lock) {
      held = lock;
      onAccepted(lock.session);
      const ticks = BigInt(lock.until) * TICKS_PER_MILLISECOND + TICKS_AT_EPOCH;
      link.accept({
        filters: { [SESSION_FILTER]: types.wrap_string(lock.session.id) },
        properties: { "com.microsoft:locked-until-utc": longValue(ticks) },
      });
      link.resume();
    },
  };
  link.onEnd((ending) => {
    if (!held) return store.stopSeeking(holder);
    if (ending === "closed") return store.release(held, "release");
    if (linkLoss.freesSessions) store.release(held, linkLoss.raisesDeliveryCount ? "abandon" : "release");
  });

  const id = textOf(filter);
  if (id !== undefined) return store.accept(id, holder);
  const wait = numberOf(link.properties.get("com.microsoft:timeout")) ?? DEFAULT_WAIT;
  const timeout = timetable.at(timetable.now() + wait, () => {
    if (!held) link.detach(new BrokerError("timeout", `No session became available within ${wait} ms.`));
  });
  link.onEnd(() => timetable.cancel(timeout));
  store.seek(holder);
}
