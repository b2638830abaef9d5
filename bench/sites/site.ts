import type { Target } from "../contender/protocol.js";

/** A broker that the benchmark started. */
export interface Site {
  /** The broker's name and version. */
  readonly description: string;
  /** Creates an empty queue, and its error queue, for one measurement. */
  createQueue(type: string, ordered: boolean): Promise<Target>;
  /** The microseconds of CPU time that the broker has used. */
  cpu(): number;
  count(queue: string): Promise<number>;
  deleteQueue(queue: string): Promise<void>;
  close(): Promise<void>;
}
