import { BrokerError } from "../broker-error.js";
import type { Entity } from "../broker/entity.js";
import { IdleTimer } from "../broker/idle-timer.js";
import type { Link } from "../wire/link.js";

/**
 * Ties a sender or receiver to its entity, and detaches it when it is idle. Returns what to call on each use,
 * which keeps the entity from being idle too.
 */
export function registerLink(link: Link, entity: Entity, isWaiting = (): boolean => false): () => void {
  const limit = entity.surroundings.tier.idleLink;
  const reason = `The link is force detached. IdleTimerExpired: Idle timeout: ${limit} milliseconds.`;
  const idle = new IdleTimer(
    entity.timetable,
    () => link.detach(new BrokerError("detached", reason)),
    isWaiting,
  );
  idle.start(limit);
  entity.links.set(link, isWaiting);
  link.onEnd(() => {
    idle.stop();
    entity.links.delete(link);
  });
  return () => {
    idle.touch();
    entity.touch();
  };
}
