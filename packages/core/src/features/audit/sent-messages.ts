import { HEADER, textHeader } from "../../message/wire-headers.js";
import { keyIdOf } from "../../message/wrapping.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { TimerChange } from "../../seam/timers.js";
import { toOutgoingMessage } from "../transactions/outbox/stored-message.js";
import { clip, type Finding, type SentMessage } from "./audit-record.js";

/** A trace also finds the sends that a record leaves out, by their cause, once they have records of their own. */
const MAX_LISTED = 50;
/** Fewer are listed of the sends that a batch shares, since each member's record repeats them. */
const MAX_SHARED_BY_BATCH = 5;

/** What an attempt sent, and did to timers. */
export interface Effects {
  readonly sends: readonly OutgoingMessage[];
  readonly timers?: readonly TimerChange[];
}

type Listing = Pick<Finding, "sent" | "unlisted" | "cancelled">;

interface Send {
  readonly message: OutgoingMessage;
  readonly sent: SentMessage;
}

const NOTHING: Listing = {};

/** Gives what each member's record says of an attempt's sends. */
export function listSends(
  members: readonly Incoming[],
  { sends, timers = [] }: Effects,
  now: number,
): (member: Incoming) => Listing {
  if (sends.length + timers.length === 0) return () => NOTHING;
  // A timer's name is usually made from the payload.
  const isSecret = members.some(({ secrecy }) => secrecy);
  const all = [
    ...timers.flatMap((change) => timerSend(change, now, isSecret)),
    ...sends.map((message) => ({ message, sent: toSent(message, now) })),
  ];
  const names = isSecret ? [] : timers.flatMap(({ name, timer }) => (timer ? [] : clip(name)));
  const cancelled = names.length > 0 ? names.slice(0, MAX_LISTED) : undefined;
  if (members.length === 1) return () => listing(all.slice(0, MAX_LISTED), all.length, cancelled);

  const { own, shared } = shareOut(members, all);
  return (member) => {
    const mine = own.get(member) ?? [];
    const listed = [...mine.slice(0, MAX_LISTED), ...shared.slice(0, MAX_SHARED_BY_BATCH)];
    return listing(listed, mine.length + shared.length, cancelled?.slice(0, MAX_SHARED_BY_BATCH));
  };
}

/** A batch's send belongs to the last member with its correlation id or key, and otherwise to every member. */
function shareOut(
  members: readonly Incoming[],
  sends: readonly Send[],
): { own: Map<Incoming, Send[]>; shared: Send[] } {
  const byFlow = new Map<unknown, Incoming>(
    members.map((each) => [textHeader(each.message, HEADER.correlationId) ?? each.id, each]),
  );
  const byKey = new Map(members.map((each) => [each.key, each]));
  if (byFlow.size === 1) byFlow.clear();
  if (byKey.size === 1) byKey.clear();
  byKey.delete(undefined);
  // The first member's id is also the default correlation id. It counts only for a type that others get too.
  const first = members[0] as Incoming;
  const isFirstsFlow = byFlow.delete(first.id);
  const ownerOf = ({ message }: Send): Incoming | undefined =>
    byFlow.get(message.headers?.[HEADER.correlationId]) ?? byKey.get(message.key);
  const ownedTypes = new Set(sends.filter(ownerOf).map(({ message }) => message.type));
  const own = new Map(members.map((each): [Incoming, Send[]] => [each, []]));
  const shared: Send[] = [];
  for (const send of sends) {
    const { type, headers } = send.message;
    const isFirsts = isFirstsFlow && headers?.[HEADER.correlationId] === first.id && ownedTypes.has(type);
    const owner = ownerOf(send) ?? (isFirsts ? first : undefined);
    ((owner && own.get(owner)) ?? shared).push(send);
  }
  return { own, shared };
}

function listing(listed: readonly Send[], count: number, cancelled: Listing["cancelled"]): Listing {
  return {
    sent: listed.length > 0 ? listed.map(({ sent }) => sent) : undefined,
    unlisted: count - listed.length || undefined,
    cancelled,
  };
}

function toSent(
  { route, destination, id, sendId, type, delay, isReply }: OutgoingMessage,
  now: number,
): SentMessage {
  return {
    as: isReply ? "reply" : route === "publish" ? "publish" : "send",
    id,
    origin: sendId === id ? undefined : sendId,
    type,
    to: route === "send" && !isReply ? destination : undefined,
    due: delay > 0 ? now + delay : undefined,
  };
}

function timerSend({ name, timer }: TimerChange, now: number, isSecret: boolean): Send[] {
  if (!timer) return [];
  const { envelope, body } = timer.message;
  const message = toOutgoingMessage({ envelope, age: 0 }, body);
  const sent: SentMessage = {
    ...toSent(message, now),
    as: message.headers?.[HEADER.sagaKey] === undefined ? "timer" : "timeout",
    timer: isSecret || keyIdOf(message) !== undefined ? undefined : clip(name),
    due: "at" in timer.due ? timer.due.at : now + timer.due.delay,
  };
  return [{ message, sent }];
}
