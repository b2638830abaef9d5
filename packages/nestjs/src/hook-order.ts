import { ConfigurationError } from "@ackord/core";
import type { Type } from "@nestjs/common";
import type { ModulesContainer } from "@nestjs/core";

/**
 * Makes a module the last to start and the first to stop. Nest runs hooks by each module's distance from the root,
 * and a global module stops last: after a database module has closed the pool that handlers are using. It has no
 * option for this, so the distance is set here, before Nest sorts by it.
 */
export function startLastAndStopFirst(modules: ModulesContainer, moduleClass: Type): void {
  const [only, second] = [...modules.values()].filter(({ metatype }) => metatype === moduleClass);
  if (second)
    throw new ConfigurationError(`${moduleClass.name} is imported twice. Import it in the root module only`);
  if (typeof only?.distance !== "number")
    throw new ConfigurationError("This version of NestJS is not supported");
  only.distance = -1;
}
