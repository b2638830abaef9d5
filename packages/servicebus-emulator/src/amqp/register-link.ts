import { BrokerError } from "../broker-error.js";
import type { Entity } from "../broker/entity.js";
import { IdleTimer } from "../broker/idle-timer.js";
import type { Link } from "../wire/link.js";

/** Ties a sender or receiver to its entity, and detaches it when the returned timer finds it idle. */
export function registerLink(link: Link, entity: Entity, inUse?: () => boolean): IdleTimer {
  const limit = entity.surroundings.tier.idleLink;
  const reason = `The link is force detached. IdleTimerExpired: Idle timeout: ${limit} milliseconds.`;
  const idle = new IdleTimer(entity.timetable, () => link.detach(new BrokerError("detached", reason)), inUse);
  idle.start(limit);
  entity.links.add(link);
  link.onEnd(() => {
    idle.stop();
    entity.links.delete(link);
  });
  return idle;
}
