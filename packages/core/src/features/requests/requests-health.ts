/** The state of a bus's requests. */
export interface RequestsHealth {
  /** False while replies cannot arrive. */
  readonly ok: boolean;
  /** Of the link that brings replies. */
  readonly state: "connecting" | "up" | "down" | "stopped";
  /** Why it is down. */
  readonly reason: string | undefined;
  /** Requests that have no answer yet. */
  readonly waiting: number;
}
