import { ConfigurationError, type MessageContext } from "@ackord/core";
import type { DiscoveryService } from "@nestjs/core";
import type { HandlerProvider } from "./endpoints-of.js";
import { marksOf } from "./handler-marks.js";
import { instanceOf, type Wrapper } from "./scoped-instance.js";

/**
 * Finds handlers by their classes, before Nest has made any instance. That is why a handler's own service can
 * inject the bus with no circular dependency.
 */
export function findHandlers(discovery: DiscoveryService): HandlerProvider[] {
  return wrappersOf(discovery).flatMap((wrapper) => {
    const marks = declaredMarks(wrapper);
    if (marks.length === 0) return [];
    return {
      name: String(wrapper.name),
      marks,
      instance: (payload, ctx) => instanceOf(wrapper, payload, ctx as MessageContext),
    };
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
