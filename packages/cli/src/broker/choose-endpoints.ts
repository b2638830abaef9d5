import { existsSync } from "node:fs";
import { type Bus, type EndpointStatus, TransportError } from "@ackord/core";
import { usageError } from "../command-error.js";
import { type Application, firstNameIn, loadApplication } from "../topology/load-application.js";
import { withFlag } from "./with-flag.js";

/** The flags that say which endpoints a command covers. */
export interface EndpointFlags {
  readonly endpoint?: readonly string[];
  readonly module?: string;
}

/** What those flags name. With no `names`, the broker must be asked. */
export interface ChosenEndpoints {
  readonly names: readonly string[] | undefined;
  readonly application: Application | undefined;
}

/** Call it once the broker is chosen, so that a module which loads a .env file cannot point us at another. */
export async function chooseEndpoints({ endpoint, module }: EndpointFlags): Promise<ChosenEndpoints> {
  if (module !== undefined && /^[\w,-]+$/.test(module) && !existsSync(module))
    throw usageError(`There is no module "${module}". To name an endpoint, pass --endpoint`);
  const application = module === undefined ? undefined : await loadApplication(module);
  const firstName = (name: string): string => firstNameIn(application, name);
  const exported = application?.endpoints.map(({ name }) => firstName(name)) ?? [];
  const names = [
    ...new Set(
      endpoint?.flatMap((each) => each.split(",").map((name) => firstName(name.trim()))) ?? exported,
    ),
  ];
  return { names: names.length > 0 ? names : undefined, application };
}

/** `bus.status`, with the ways out when the broker will not list its endpoints. */
export async function statusOf(bus: Bus, names: readonly string[] | undefined): Promise<EndpointStatus[]> {
  try {
    return await bus.status(names);
  } catch (error) {
    if (names || !(error instanceof TransportError && error.permanent)) throw error;
    throw usageError(`${withFlag(error)}. Or name the endpoints, with --endpoint or --module`);
  }
}
