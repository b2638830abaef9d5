import { ConfigurationError } from "@ackord/core";
import { ContextIdFactory, type DiscoveryService, ModuleRef } from "@nestjs/core";
import type { HandlerProvider } from "./endpoints-of.js";
import { marksOf } from "./handler-marks.js";

type Wrapper = ReturnType<DiscoveryService["getProviders"]>[number];

/**
 * Finds handlers by their classes, before Nest has made any instance. That is why a handler's own service can
 * inject the bus with no circular dependency.
 */
export function findHandlers(discovery: DiscoveryService): HandlerProvider[] {
  return wrappersOf(discovery).flatMap((wrapper) => {
    const marks = declaredMarks(wrapper);
    if (marks.length === 0) return [];
    return { name: String(wrapper.name), marks, instance: (ctx) => instanceOf(wrapper, ctx) };
  });
}

/** Once the instances exist, checks that no factory has made a handler that `findHandlers` could not foresee. */
export function assertNoneMissed(discovery: DiscoveryService): void {
  const wrappers = wrappersOf(discovery);
  const known = new Set(wrappers.flatMap(declaredMarks));
  const missed = wrappers.find(({ instance }) => marksOf(instance).some((mark) => !known.has(mark)));
  if (!missed) return;
  throw new ConfigurationError(
    `The factory of ${String(missed.name)} makes a provider with handlers. Use its class as the token, so that they are found`,
  );
}

function wrappersOf(discovery: DiscoveryService): Wrapper[] {
  return [...discovery.getProviders(), ...discovery.getControllers()].filter(({ isAlias }) => !isAlias);
}

/** The token's class stands in for a factory's result, and for a mock that overrides the provider. */
function declaredMarks({ metatype, instance, token }: Wrapper): HandlerProvider["marks"] {
  const marks = marksOf(metatype ?? instance);
  return marks.length > 0 ? marks : marksOf(token);
}

/** A request-scoped provider is made anew for each attempt, with the handler's context as its `REQUEST`. */
function instanceOf(wrapper: Wrapper, ctx: unknown): unknown {
  if (wrapper.isDependencyTreeStatic() && !wrapper.isTransient) return wrapper.instance;
  const moduleRef = wrapper.host?.getProviderByKey<ModuleRef>(ModuleRef).instance as ModuleRef;
  const contextId = ContextIdFactory.create();
  moduleRef.registerRequestByContextId(ctx, contextId);
  return moduleRef.resolve(wrapper.token, contextId, { strict: true });
}
