import { answerWithin } from "@ackord/core/internal";
import type { TimeLimit } from "@ackord/core/internal";
import type { SessionLink, SessionListener } from "../sdk/session-link.js";
import type { SessionSource } from "../sdk/session-source.js";

/** Opens a source, and takes the session with this id. `listener` hears what follows. */
export async function acceptSession(
  source: SessionSource,
  id: string,
  limit: TimeLimit,
  signal: AbortSignal,
  listener?: SessionListener,
): Promise<SessionLink> {
  await source.open(signal);
  return holdSession(source, id, limit, signal, listener);
}

/** Takes the session with this id from a source that is open. */
export function holdSession(
  source: SessionSource,
  id: string,
  limit: TimeLimit,
  signal: AbortSignal,
  listener: SessionListener = { message: () => {}, ended: () => {} },
): Promise<SessionLink> {
  const accept = (): Promise<SessionLink> =>
    new Promise((resolve, reject) => {
      const link = source.accept(id, {
        refused: reject,
        accepted() {
          resolve(link);
          return listener;
        },
      });
    });
  return answerWithin(limit, accept, { signal });
}
