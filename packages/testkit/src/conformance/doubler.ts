import {
  type Bus,
  defineEndpoint,
  defineRequest,
  type Endpoint,
  type RequestOptions,
  type RequestType,
} from "@ackord/core";
import { z } from "zod";
import type { Stage } from "./stage.js";

/** A request whose reply is twice its number. */
export class Doubler {
  /** The numbers that its handler has been given. */
  readonly asked: number[] = [];
  readonly #stage: Stage;
  readonly #type: RequestType<number, number, number>;

  constructor(stage: Stage) {
    stage.needFeature("replies");
    this.#stage = stage;
    this.#type = defineRequest(stage.typeName("double"), z.number(), z.number());
  }

  /** An endpoint named `orders`, which answers once `before` has finished. */
  endpoint(before: (number: number) => unknown = () => {}): Endpoint {
    return defineEndpoint(this.#stage.orders, { retry: {} }).answer(this.#type, async (number) => {
      this.asked.push(number);
      await before(number);
      return number * 2;
    });
  }

  ask(
    bus: Bus,
    number: number,
    options?: RequestOptions,
    endpoint: string = this.#stage.orders,
  ): Promise<number> {
    return bus.request(endpoint, this.#type, number, options);
  }
}
