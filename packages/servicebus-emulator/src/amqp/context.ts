import type { Namespace } from "../broker/namespace.js";
import type { LinkLoss } from "../emulator-options.js";
import type { PendingFaults } from "../pending-faults.js";
import type { Tally } from "../tally.js";

/** What every AMQP connection of one emulator shares. */
export interface Context {
  readonly namespace: Namespace;
  readonly faults: PendingFaults;
  readonly linkLoss: LinkLoss;
  readonly tally: Tally;
}

/** The context as one connection has it. */
export interface Caller extends Context {
  /** Stands for the connection, as the owner of session locks. */
  readonly connection: object;
  /** By the name of each of its receivers, what marks a use of that link. */
  readonly linkUses: Map<string, () => void>;
}
