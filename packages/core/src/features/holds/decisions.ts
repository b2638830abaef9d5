import type { WaitingMessage } from "../../seam/holds.js";
import type { Decision } from "./hold-book.js";
import { amended, type Blocker, dueUnlessOwned, LEASE, type Standing, unblocked } from "./hold-state.js";

/** A hold with no more messages than this is about to end, which it never would if new ones kept joining. */
const LAST_FEW = 100;

/** The message that a decision is about. */
export interface Candidate {
  readonly name: string;
  readonly inboxKey: string;
  readonly isStart: boolean;
  /** Whether it came from the store, and not from the broker. */
  readonly isStored: boolean;
  toWaiting(): WaitingMessage;
}

export type Admittance =
  | { readonly kind: "free" | "run" | "stored" | "wait" }
  | { readonly kind: "full"; readonly blocker: string | undefined; readonly needsStart: boolean };

/** A message has come from the broker, for a key that may be held. */
export function admit(
  standing: Standing,
  message: Candidate,
  { hasRoom, mayWait, isBacklog }: Readonly<Record<"hasRoom" | "mayWait" | "isBacklog", boolean>>,
): Decision<Admittance> {
  const { hold, state, isWaiting, isFinished, firstStart } = standing;
  if (!hold) return [{ kind: "free" }];
  // Its transaction finds it in the inbox, which might have forgotten it by the end of the hold.
  if (isFinished) return [{ kind: "run" }];
  if (isWaiting) return [{ kind: "stored" }];
  if (state.parked?.name === message.name) {
    const parked = { ...state.parked, replay: message.inboxKey };
    return [{ kind: "run" }, amended(standing, { turn: message.name, parked, dueIn: hold.dueIn ?? LEASE })];
  }
  const needsStart = state.awaitsStart === true && firstStart === undefined;
  if (message.isStart && needsStart) return [{ kind: "run" }, amended(standing, { turn: message.name })];
  // The stored messages of a limited key end only at its limit's pace, and its backlog would fill the prefetch.
  const isEnding = !state.parked && hold.waiting <= LAST_FEW && !(state.pace !== undefined && isBacklog);
  if (mayWait && isEnding) return [{ kind: "wait" }];
  if (!hasRoom) return [{ kind: "full", blocker: state.parked?.name, needsStart }];
  return [{ kind: "stored" }, { ...amended(standing), add: message.toWaiting() }];
}

/** A message has been handled or discarded. */
export function afterFinish(standing: Standing, { name, isStart }: Candidate): Decision<void> {
  const { parked, awaitsStart } = standing.state;
  if (parked?.name === name) return [undefined, unblocked(standing)];
  if (!isStart || !awaitsStart || parked) return [undefined];
  return [undefined, amended(standing, { awaitsStart: undefined, ...dueUnlessOwned(standing) })];
}

/** A person has discarded the parked message of this name, or skipped whichever it is. Says whether it held the key. */
export function afterRelease(standing: Standing, name?: string): Decision<boolean> {
  const { parked } = standing.state;
  return parked && parked.name === (name ?? parked.name) ? [true, unblocked(standing)] : [false];
}

/** A message has come before its saga's start. It waits in the store, where it is not in the start's way. */
export function putOff(
  standing: Standing,
  message: Candidate,
  { delay, hasRoom }: { readonly delay: number; readonly hasRoom: boolean },
): Decision<"put-off" | "not-its-turn" | "full" | "parked"> {
  const { state, isWaiting, firstStart } = standing;
  if (!hasTurn(standing, message)) return ["not-its-turn"];
  // A replay has no place in the store that is ahead of the others.
  if (state.parked) return ["parked"];
  if (!isWaiting && !hasRoom) return ["full"];
  const change = amended(standing, {
    turn: "",
    awaitsStart: true,
    owner: undefined,
    takes: undefined,
    deferrals: (state.deferrals ?? 0) + 1,
    dueIn: firstStart === undefined ? delay : 0,
  });
  return ["put-off", { ...change, add: isWaiting ? undefined : message.toWaiting() }];
}

/** A message is over its rate limit. It waits in the store until its turn, and the rest of its key line up there. */
export function awaitTurn(
  standing: Standing,
  message: Candidate,
  turn: { readonly dueIn: number; readonly pace: number },
): Decision<boolean> {
  return standing.hold ? [false] : [true, { ...amended(standing, turn), add: message.toWaiting() }];
}

/** A message is about to be parked. With `holds`, its key is to stay behind it. */
export function block(
  standing: Standing,
  message: Candidate,
  {
    isEarly,
    holds,
    ...failure
  }: Omit<Blocker, "name"> & { readonly isEarly: boolean; readonly holds: boolean },
): Decision<"holds" | "park-only" | "not-its-turn"> {
  const { name } = message;
  const { parked } = standing.state;
  if (standing.isFinished) return ["park-only"];
  if (!hasTurn(standing, message)) return ["not-its-turn"];
  // A start that has passed a parked message leaves the key to that one.
  if (parked ? parked.name !== name : !holds) return ["park-only"];
  const blocked = { parked: { name, ...failure }, turn: name, awaitsStart: isEarly || undefined };
  return [
    "holds",
    amended(standing, isEarly && standing.firstStart ? { ...blocked, ...dueUnlessOwned(standing) } : blocked),
  ];
}

function hasTurn({ hold, state }: Standing, { name, isStored }: Candidate): boolean {
  return hold ? hold.turn === name || state.parked?.name === name : !isStored;
}
