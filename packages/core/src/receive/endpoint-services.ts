import type { Clock } from "../base/clock.js";
import type { Reporter } from "../base/reporter.js";
import type { Telemetry } from "../features/telemetry/telemetry.js";
import type { Publisher } from "../send/publisher.js";
import type { EndpointDefinition } from "../features/endpoints/endpoint.js";
import type { UnitOfWork } from "./attempt/unit-of-work.js";

/** What an endpoint uses of its bus. */
export interface EndpointServices {
  readonly endpoint: EndpointDefinition;
  readonly unitOfWork: UnitOfWork;
  readonly publisher: Publisher;
  readonly clock: Clock;
  readonly reporter: Reporter;
  readonly telemetry: Telemetry | undefined;
}
