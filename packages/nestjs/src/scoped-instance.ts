import type { MessageContext } from "@ackord/core";
import { ContextIdFactory, type DiscoveryService, ModuleRef } from "@nestjs/core";

/** Nest's record of a provider or controller. */
export type Wrapper = ReturnType<DiscoveryService["getProviders"]>[number];

/**
 * The instance that handles one attempt. A request-scoped provider is made anew, with the handler's context as its
 * `REQUEST`. A durable one is shared as the application's `ContextIdStrategy` says, and gets that strategy's payload.
 */
export function instanceOf(wrapper: Wrapper, payload: unknown, ctx: MessageContext): unknown {
  if (wrapper.isDependencyTreeStatic() && !wrapper.isTransient) return wrapper.instance;
  const moduleRef = wrapper.host?.getProviderByKey<ModuleRef>(ModuleRef).instance as ModuleRef;
  const contextId = ContextIdFactory.getByRequest(requestFor(payload, ctx));
  const attached = (contextId as { payload?: object }).payload;
  const request = wrapper.isDependencyTreeDurable() ? attached : withFields(ctx, attached);
  moduleRef.registerRequestByContextId(request, contextId);
  return moduleRef.resolve(wrapper.token, contextId, { strict: true });
}

/** Has the shape that Nest's own transport gives a strategy, and the `headers` that one written for HTTP reads. */
function requestFor(data: unknown, context: MessageContext): Record<string, unknown> {
  const { type: pattern, headers } = context;
  return {
    pattern,
    data,
    context,
    headers,
    getPattern: () => pattern,
    getData: () => data,
    getContext: () => context,
  };
}

/** As in Nest, a durable dependency of a provider that is not durable finds the strategy's payload on the request. */
function withFields(ctx: MessageContext, fields: object | undefined): MessageContext {
  const added = Object.entries(fields ?? {}).filter(([name]) => !(name in ctx));
  return Object.assign(ctx, Object.fromEntries(added));
}
