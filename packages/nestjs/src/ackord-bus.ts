/* oxlint-disable typescript/no-unsafe-declaration-merging, no-unused-vars -- Nest injects a real bus for the class. */

import type { OutboxBus } from "@ackord/core";

/** The bus. `transaction` and `outbox` need the module's `outbox` option, and `Tx` is that store's transaction. */
export interface AckordBus<Tx = unknown> extends OutboxBus<Tx> {}

/** The token that the bus is injected by. */
export abstract class AckordBus<Tx = unknown> {}
