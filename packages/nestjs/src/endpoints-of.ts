import { ConfigurationError, type Endpoint } from "@ackord/core";
import { toError } from "@ackord/core/internal";
import type { Type } from "@nestjs/common";
import { isObservable, lastValueFrom } from "rxjs";
import { type HandlerMark, type Invoke, marksOf } from "./handler-marks.js";

/** A provider with decorated methods. */
export interface HandlerProvider {
  readonly name: string;
  readonly marks: readonly HandlerMark[];
  /** Gives the instance for one attempt. */
  instance(payload: unknown, ctx: unknown): unknown;
}

/**
 * The endpoints that these classes make up, to export for `ackord topology` and `ackord asyncapi`. They are for
 * describing only: their handlers have no providers to call.
 *
 * @param endpoints - As in the module's options.
 */
export function endpointsOf(classes: readonly Type[], endpoints: readonly Endpoint[] = []): Endpoint[] {
  const instance = (): never => {
    throw new ConfigurationError("An endpoint from endpointsOf cannot run. Use AckordModule");
  };
  return withHandlers(
    endpoints,
    classes.map((each) => ({ name: each.name, marks: marksOf(each), instance })),
  );
}

/** The listed endpoints and those that decorators bring, each with its decorated methods added. */
export function withHandlers(listed: readonly Endpoint[], providers: readonly HandlerProvider[]): Endpoint[] {
  const brought = providers.flatMap(({ marks }) => marks.map(({ endpoint }) => endpoint));
  // Two that share a name both stay, for `connect` to refuse.
  const bare = [...new Set([...listed, ...brought.filter((each) => typeof each !== "string")])];
  const built = new Map(bare.map((endpoint) => [endpoint, endpoint]));
  for (const provider of providers) {
    for (const { endpoint: ref, method, addTo } of provider.marks) {
      try {
        const endpoint = typeof ref === "string" ? named(ref, bare) : ref;
        built.set(endpoint, addTo(built.get(endpoint) as Endpoint, invoking(provider, method)));
      } catch (error) {
        throw new ConfigurationError(`${provider.name}.${String(method)}: ${toError(error).message}`);
      }
    }
  }
  return [...built.values()];
}

function invoking(provider: HandlerProvider, method: string | symbol): Invoke {
  return async (payload, ctx) => {
    const instance = (await provider.instance(payload, ctx)) as object;
    const result: unknown = await Reflect.apply(Reflect.get(instance, method) as Invoke, instance, [
      payload,
      ctx,
    ]);
    // An observable does nothing until it is subscribed to, so its message would be acknowledged unhandled.
    return (isObservable(result) ? lastValueFrom(result, { defaultValue: undefined }) : result) as never;
  };
}

/** A misspelt name must not make a new endpoint, which would lack the options of the one that was meant. */
function named(name: string, endpoints: readonly Endpoint[]): Endpoint {
  const found = endpoints.find((each) => each.name === name);
  if (found) return found;
  throw new Error(
    `There is no endpoint "${name}". Add defineEndpoint("${name}") to AckordModule's endpoints`,
  );
}
