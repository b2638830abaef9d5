import type { Clock } from "../clock.js";
import type { Reporter } from "../observe/reporter.js";
import type { Telemetry } from "../observe/telemetry.js";
import type { Publisher } from "../publish/publisher.js";
import type { EndpointDefinition } from "./endpoint.js";
import type { UnitOfWork } from "./unit-of-work.js";

/** What an endpoint uses of its bus. */
export interface EndpointServices {
  readonly endpoint: EndpointDefinition;
  readonly unitOfWork: UnitOfWork;
  readonly publisher: Publisher;
  readonly clock: Clock;
  readonly reporter: Reporter;
  readonly telemetry: Telemetry | undefined;
}
