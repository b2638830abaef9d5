import type { Hold, HoldChange, HoldView } from "../../seam/holds.js";
import { asciiJson } from "../transactions/ascii-json.js";

/** How long the waiting messages of a key wait for a process that has died. */
export const LEASE = 15_000;

/** The parked message that holds a key. */
export interface Blocker {
  readonly name: string;
  readonly id: string;
  readonly type?: string | undefined;
  readonly error: { readonly name: string; readonly message: string };
  /** While a replay is running: its inbox key. The hold then ends even if the process dies just after the commit. */
  readonly replay?: string | undefined;
}

/** What core keeps of a hold. Holds last across upgrades, so a field may be added but never changed. */
export interface HoldState {
  readonly parked?: Blocker | undefined;
  /** The first message came before its saga's start, so a start may pass it. */
  readonly awaitsStart?: boolean | undefined;
  /** The process that is running a waiting message, until the hold is due. */
  readonly owner?: string | undefined;
  /** How often the first message has been put off for coming early. */
  readonly deferrals?: number | undefined;
  /** How often it has been taken and not given back. */
  readonly takes?: number | undefined;
  /** How many of the first messages are taken one at a time, since their batch has crashed its process. */
  readonly suspects?: number | undefined;
  /** If the hold began with a message that was over its rate limit: the milliseconds between two turns of that limit. */
  readonly pace?: number | undefined;
  /** The first message's runs that have begun and not ended. */
  readonly marks?: readonly string[] | undefined;
}

/** The members of a hold that a write may change. */
export interface Amendment extends HoldState {
  readonly turn?: string;
  readonly dueIn?: number | undefined;
}

/** What a decision sees. */
export interface Standing extends HoldView {
  readonly state: HoldState;
}

export function stateOf(hold: Pick<Hold, "state"> | undefined): HoldState {
  return hold ? (JSON.parse(hold.state) as HoldState) : {};
}

/** The hold with these members changed, which is a new one if there is none. */
export function amended({ hold, state }: Standing, amendment: Amendment = {}): HoldChange {
  const { turn = "", dueIn, ...next } = { ...state, turn: hold?.turn, dueIn: hold?.dueIn, ...amendment };
  return { record: { turn, dueIn, state: asciiJson(next), isBlocked: next.parked !== undefined } };
}

/** Lets the waiting messages run, now that the parked one no longer counts. */
export function unblocked(standing: Standing): HoldChange {
  if (standing.hold?.waiting === 0) return { record: undefined };
  return amended(standing, { parked: undefined, awaitsStart: undefined, ...dueUnlessOwned(standing) });
}

export function dueUnlessOwned({ state }: Standing): Amendment {
  return state.owner === undefined ? { dueIn: 0 } : {};
}

/** Whether nothing but a rate limit keeps its messages waiting. */
export function awaitsTurn({ dueIn = 0 }: Hold, { pace, owner, parked, awaitsStart }: HoldState): boolean {
  return pace !== undefined && dueIn > 0 && owner === undefined && !parked && !awaitsStart;
}

/** The name of the waiting message that may run. The parked one is still here if a crash came before its copy. */
export function nextToRun({
  state: { parked, awaitsStart },
  first,
  firstStart,
}: Standing): string | undefined {
  if (awaitsStart && firstStart !== undefined) return firstStart;
  if (parked && firstStart === parked.name) return firstStart;
  return !parked || parked.name === first ? first : undefined;
}

/** A key may hold any text, and a store takes only ASCII. */
export const toStoredKey: (key: string) => string = asciiJson;

export function fromStoredKey(stored: string): string {
  return JSON.parse(stored) as string;
}
