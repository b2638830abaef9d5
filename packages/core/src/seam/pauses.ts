/** Tells other programs which endpoints `pauseOn` has stopped. No bus acts on what it holds. */
export interface PauseDriver {
  /**
   * Writes or renews a pause's note, which lapses after `lifetime` milliseconds. `id` is a UUID. A renewal changes
   * the reason, and keeps the first `since`. `StoreDriver.sweep` deletes notes that have lapsed.
   */
  note(id: string, pause: EndpointPause, lifetime: number): Promise<void>;

  /** The notes that have not lapsed, oldest first, up to 1,000. */
  list(): Promise<EndpointPause[]>;
}

/** One process's pause of one endpoint. */
export interface EndpointPause {
  /** The endpoint's name. */
  readonly endpoint: string;
  /** A sentence for a person, with the latest error. */
  readonly reason: string;
  /** When it paused. */
  readonly since: Date;
}
