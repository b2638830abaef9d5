import rhea from "rhea";
import type { AccessRight } from "../access.js";
import { BrokerError } from "../broker-error.js";
import { deadLetterReason } from "../broker/dead-letter-reason.js";
import type { MessageStore } from "../broker/message-store.js";
import type { Node } from "../broker/namespace.js";
import { Queue } from "../broker/queue.js";
import type { Settlement } from "../broker/stored-message.js";
import type { Throttled } from "../pending-faults.js";
import { entriesOf, fieldsOf, flagOf, numberOf, requireNumber, textOf, types } from "../wire/codec.js";
import type { Claims } from "./claims.js";
import type { Caller } from "./context.js";
import { encodeMessage } from "./encode-message.js";
import { addRule, enumerateRules, removeRule } from "./manage-rules.js";
import {
  getSessionState,
  listSessions,
  renewSessionLock,
  sessionIdIn,
  setSessionState,
} from "./manage-sessions.js";
import { checkSendable, readNestedMessage } from "./read-transfer.js";
import type { Body, Reply, Request } from "./request.js";

type Operation = (node: Node, body: Body, caller: Caller) => Reply | undefined;

const LONG = 0x81;
const TIMESTAMP = 0x83;
const NO_BODY = Buffer.alloc(0);
const MAX_PEEK_COUNT = 250;
const MAX_PEEK_SIZE = 1024 * 1024;

/** A send is throttled by its entity. */
const OPERATIONS = new Map<string, readonly [AccessRight, Operation, Throttled?]>([
  ["com.microsoft:schedule-message", ["Send", schedule]],
  ["com.microsoft:cancel-scheduled-message", ["Send", cancelScheduled]],
  ["com.microsoft:peek-message", ["Listen", peek, "receive"]],
  ["com.microsoft:renew-lock", ["Listen", renewLocks, "renewal"]],
  ["com.microsoft:receive-by-sequence-number", ["Listen", receiveDeferred, "receive"]],
  ["com.microsoft:update-disposition", ["Listen", settle, "settlement"]],
  ["com.microsoft:renew-session-lock", ["Listen", renewSessionLock, "renewal"]],
  ["com.microsoft:get-session-state", ["Listen", getSessionState]],
  ["com.microsoft:set-session-state", ["Listen", setSessionState]],
  ["com.microsoft:get-message-sessions", ["Listen", listSessions]],
  ["com.microsoft:add-rule", ["Listen", addRule, "admin"]],
  ["com.microsoft:remove-rule", ["Listen", removeRule, "admin"]],
  ["com.microsoft:enumerate-rules", ["Listen", enumerateRules, "admin"]],
]);

const ACTIONS = new Map<string | undefined, Settlement["action"]>([
  ["completed", "complete"],
  ["abandoned", "abandon"],
  // The protocol's own spelling.
  ["defered", "defer"],
  ["suspended", "dead-letter"],
]);

/** Carries out a request to the `$management` node of `path`. Returns nothing if a fault swallows the reply. */
export function manage(request: Request, path: string, claims: Claims, caller: Caller): Reply | undefined {
  const known = OPERATIONS.get(request.operation);
  if (!known) throw BrokerError.unsupported(`the operation '${request.operation}'`);
  const [right, operation, throttled] = known;
  const node = claims.open(right, path);
  if (throttled) caller.namespace.throttle.admit(throttled);
  node.entity.touch();
  // A request counts as use of the link that it names, so renewing a lock keeps its receiver from going idle.
  caller.linkUses.get(textOf(request.properties.get("associated-link-name")) ?? "")?.();
  return operation(node, entriesOf(request.body), caller);
}

function schedule(node: Node, body: Body, { faults }: Caller): Reply | undefined {
  checkSendable(node);
  const contents = fieldsOf(body.get("messages")).map((each) =>
    readNestedMessage(entriesOf(each).get("message")),
  );
  const sequenceNumbers = node.entity.send(contents);
  if (faults.strikes("swallow-send-answer")) return undefined;
  return { status: 200, body: { "sequence-numbers": types.wrap_array(sequenceNumbers, LONG, undefined) } };
}

function cancelScheduled(node: Node, body: Body): Reply {
  checkSendable(node);
  node.entity.cancelScheduled(sequenceNumbersIn(body));
  return { status: 200 };
}

function peek(node: Node, body: Body, { namespace }: Caller): Reply {
  const store = readable(node);
  const count = Math.min(requireNumber(body.get("message-count"), "message-count"), MAX_PEEK_COUNT);
  const omitsBody = flagOf(body.get("omit-message-body"));
  const messages = [];
  let size = 0;
  // A number beyond 2^53 is not read as one, and is beyond every message too.
  const from = numberOf(body.get("from-sequence-number")) ?? Infinity;
  for (const message of store.peek(from, sessionIdIn(body))) {
    if (messages.length >= count || size >= MAX_PEEK_SIZE) break;
    const shown = omitsBody ? { ...message, content: { ...message.content, body: NO_BODY } } : message;
    const encoded = encodeMessage(shown);
    messages.push({ message: encoded });
    size += omitsBody ? encoded.length : message.content.size;
  }
  namespace.throttle.spend(messages.length);
  return { status: messages.length === 0 ? 204 : 200, body: { messages } };
}

function renewLocks({ store }: Node, body: Body): Reply {
  const expirations = lockTokensIn(body).map((token) => store.renew(token));
  return { status: 200, body: { expirations: types.wrap_array(expirations, TIMESTAMP, undefined) } };
}

function receiveDeferred(node: Node, body: Body, { namespace, connection }: Caller): Reply {
  const store = readable(node);
  const sessionId = sessionIdIn(body);
  store.checkReceiver(sessionId, connection);
  const deferred = [...new Set(sequenceNumbersIn(body))].map((number) =>
    store.findDeferred(number, sessionId),
  );
  namespace.throttle.spend(deferred.length);
  const messages = deferred.map((message) => {
    if (numberOf(body.get("receiver-settle-mode")) === 0) {
      store.remove(message);
      return { message: encodeMessage(message) };
    }
    const { token, until } = store.lock(message);
    const lockToken = types.wrap_uuid(rhea.string_to_uuid(token));
    return { message: encodeMessage(message, { lockedUntil: until, lockToken }), "lock-token": lockToken };
  });
  return { status: 200, body: { messages } };
}

function settle({ store }: Node, body: Body, { faults, connection }: Caller): Reply | undefined {
  const action = ACTIONS.get(textOf(body.get("disposition-status")));
  if (!action) throw new BrokerError("bad-argument", "The disposition status is unknown.");
  if (faults.strikes("swallow-settlement")) return undefined;
  store.checkReceiver(sessionIdIn(body), connection);
  const properties = new Map([
    ...entriesOf(body.get("properties-to-modify")),
    ...deadLetterReason(textOf(body.get("deadletter-reason")), textOf(body.get("deadletter-description"))),
  ]);
  for (const token of lockTokensIn(body)) store.settle(token, { action, properties });
  return { status: 200 };
}

function readable({ entity, store }: Node): MessageStore {
  const refusal = entity instanceof Queue && entity.refusalToReceive(store);
  if (refusal) throw refusal;
  return store;
}

function sequenceNumbersIn(body: Body): number[] {
  return fieldsOf(body.get("sequence-numbers")).map((each) => requireNumber(each, "sequence-numbers"));
}

function lockTokensIn(body: Body): string[] {
  return fieldsOf(body.get("lock-tokens")).map((each) => {
    if (!Buffer.isBuffer(each?.value)) throw new BrokerError("bad-argument", "A lock token is not a UUID.");
    return rhea.uuid_to_string(each.value);
  });
}
