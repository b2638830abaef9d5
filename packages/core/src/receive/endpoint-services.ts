import type { Clock } from "../base/clock.js";
import type { Reporter } from "../base/reporter.js";
import type { Publisher } from "../send/publisher.js";
import type { UnitOfWork } from "./attempt/unit-of-work.js";
import type { EndpointDefinition } from "./endpoint-definition.js";
import type { Extension } from "./extension.js";

/** What an endpoint and its features use of their bus. */
export interface EndpointServices {
  readonly endpoint: EndpointDefinition;
  readonly publisher: Publisher;
  readonly clock: Clock;
  readonly reporter: Reporter;
}

/** An endpoint with its features plugged in. */
export interface EndpointParts extends EndpointServices {
  readonly unitOfWork: UnitOfWork;
  /** Each hook is called on these, first to last. */
  readonly extensions: readonly Extension[];
}
