import {
  defineEndpoint,
  defineMessage,
  type Endpoint,
  type EndpointOptions,
  type Handler,
  type MessageType,
} from "@ackord/core";
import { z } from "zod";
import { range } from "./numbers.js";
import type { Stage } from "./stage.js";

/** The `step`th change to an account, from 0. */
export interface Change {
  readonly account: string;
  readonly step: number;
}

const change = z.object({ account: z.string(), step: z.number() });

/** Two keyed types of one topic, and a record of what an ordered endpoint did with them. */
export class Accounts {
  readonly Deposited: MessageType<Change>;
  readonly Withdrawn: MessageType<Change>;
  /** The steps that succeeded, by account. */
  readonly applied: Record<string, number[]> = {};
  /** The accounts that two handlers ever ran at once. */
  readonly overlaps: string[] = [];
  readonly #stage: Stage;
  readonly #running = new Set<string>();

  constructor(stage: Stage) {
    stage.needFeature("ordering");
    const options = { key: ({ account }: Change): string => account, topic: stage.typeName("accounts") };
    this.Deposited = defineMessage(stage.typeName("deposited"), change, options);
    this.Withdrawn = defineMessage(stage.typeName("withdrawn"), change, options);
    this.#stage = stage;
  }

  /** An ordered endpoint named `orders`, which applies each change that `handler` lets pass. */
  endpoint(handler: Handler<Change>, options: EndpointOptions = {}): Endpoint {
    const apply: Handler<Change> = async (payload, ctx) => {
      const { account, step } = payload;
      if (this.#running.has(account)) this.overlaps.push(account);
      this.#running.add(account);
      try {
        await handler(payload, ctx);
        (this.applied[account] ??= []).push(step);
      } finally {
        this.#running.delete(account);
      }
    };
    return defineEndpoint(this.#stage.orders, { ordered: true, retry: {}, ...options })
      .on(this.Deposited, apply)
      .on(this.Withdrawn, apply);
  }

  typeOf({ step }: Change): MessageType<Change> {
    return step % 3 === 0 ? this.Withdrawn : this.Deposited;
  }
}

/** Every account's first step, then every account's second, and so on. */
export function changes(accounts: number, steps: number): Change[] {
  return range(steps).flatMap((step) => range(accounts).map((account) => ({ account: `a${account}`, step })));
}

/** What {@link Accounts.applied} holds once all of {@link changes} have been applied in order. */
export function inOrder(accounts: number, steps: number): Record<string, number[]> {
  return Object.fromEntries(range(accounts).map((account) => [`a${account}`, range(steps)]));
}
