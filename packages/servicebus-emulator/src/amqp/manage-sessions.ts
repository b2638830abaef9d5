import { BrokerError } from "../broker-error.js";
import type { SessionLock } from "../broker/message-session.js";
import type { Node } from "../broker/namespace.js";
import { SessionStore } from "../broker/session-store.js";
import { numberOf, textOf, types } from "../wire/codec.js";
import type { Caller } from "./context.js";
import type { Body, Reply } from "./request.js";

/** Clients ask for all sessions with .NET's last date, which each rounds in its own way. */
const END_OF_TIME = Date.UTC(9999, 11, 31);
const MAX_PAGE_SIZE = 1000;
const STRING = 0xb1;

export function renewSessionLock(node: Node, body: Body, caller: Caller): Reply {
  const until = sessionsOf(node).renewSession(lockOf(node, body, caller));
  return { status: 200, body: { expiration: types.wrap_timestamp(until) } };
}

export function getSessionState(node: Node, body: Body, caller: Caller): Reply {
  return { status: 200, body: { "session-state": lockOf(node, body, caller).session.state ?? null } };
}

export function setSessionState(node: Node, body: Body, caller: Caller): Reply {
  const lock = lockOf(node, body, caller);
  const state = body.get("session-state")?.value ?? undefined;
  if (state !== undefined && !Buffer.isBuffer(state)) {
    throw new BrokerError("bad-argument", "A session's state must be binary or null.");
  }
  const limit = node.entity.maxMessageSize;
  if (state && state.length > limit) throw BrokerError.tooLarge(state.length, limit);
  sessionsOf(node).setState(lock, state);
  return { status: 200 };
}

export function listSessions(node: Node, body: Body): Reply {
  const since = numberOf(body.get("last-updated-time")) ?? END_OF_TIME;
  const skip = numberOf(body.get("skip")) ?? 0;
  const ids = sessionsOf(node)
    .sessionIds(since < END_OF_TIME ? since : undefined)
    .slice(skip, skip + Math.min(numberOf(body.get("top")) ?? Infinity, MAX_PAGE_SIZE));
  if (ids.length === 0) return { status: 204 };
  const page = {
    skip: types.wrap_int(skip + ids.length),
    "sessions-ids": types.wrap_array(ids, STRING, undefined),
  };
  return { status: 200, body: page };
}

export function sessionIdIn(body: Body): string | undefined {
  return textOf(body.get("session-id"));
}

export function sessionsOf({ store }: Node): SessionStore {
  if (store instanceof SessionStore) return store;
  throw new BrokerError(
    "not-allowed",
    "A sessionful message receiver cannot be created on an entity that does not require sessions.",
  );
}

function lockOf(node: Node, body: Body, { connection }: Caller): SessionLock {
  const id = sessionIdIn(body);
  if (id === undefined) throw new BrokerError("bad-argument", "The request names no session.");
  return sessionsOf(node).heldLock(id, connection);
}
